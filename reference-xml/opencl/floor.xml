<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>floor</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>floor</refname>
    <refname>ceil</refname>
    <refname>trunc</refname>
    <refpurpose>Round down, up or toward zero to a whole number</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>floor</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>ceil</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>trunc</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>Any value. Whole numbers, zeros and infinities come back unchanged.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>floor</function></term>
        <listitem>
          <para>Rounds down, to the largest whole number that does not exceed
            <parameter>x</parameter>: $\lfloor x \rfloor$.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>ceil</function></term>
        <listitem>
          <para>Rounds up, to the smallest whole number that is not below <parameter>x</parameter>:
            $\lceil x \rceil$.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>trunc</function></term>
        <listitem>
          <para>Rounds toward zero, dropping the fraction.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para>The result is exact, and is still floating-point. A conversion such as
      <code>convert_int_rtn</code> rounds and changes type in one step.</para>
    <xi:include href="include/gentype-float.xml"/>
    <warning>
      <para>A cast to <type>int</type> behaves like <function>trunc</function>, so it puts -0.5 and
        0.5 in the same grid cell. Use <function>floor</function> on coordinates that can be
        negative.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry></row>
        </thead>
        <tbody>
          <row><entry><code>floor(-1.5f)</code></entry><entry>-2</entry></row>
          <row><entry><code>ceil(1.25f)</code></entry><entry>2</entry></row>
          <row><entry><code>ceil(-0.5f)</code></entry><entry>-0.0</entry></row>
          <row><entry><code>trunc(-1.75f)</code></entry><entry>-1</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">int2 grid_cell(float2 position, float cell_size)
{
    return convert_int2(floor(position / cell_size));
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>round</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fract</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>convert_T</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
