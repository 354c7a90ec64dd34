<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>round</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>round</refname>
    <refname>rint</refname>
    <refpurpose>Round to the nearest whole number</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>round</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>rint</function></funcdef>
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
        <term><function>round</function></term>
        <listitem>
          <para>Rounds to the nearest whole number, with ties going away from zero.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>rint</function></term>
        <listitem>
          <para>Rounds to the nearest whole number, with ties going to the even one. Over many ties
            this adds no bias.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para>The result is exact, keeps the sign of <parameter>x</parameter>, and is still
      floating-point.</para>
    <xi:include href="include/gentype-float.xml"/>
    <warning>
      <para><code>floor(x + 0.5f)</code> matches neither. The sum is itself rounded, which takes
        0.49999997 up to 1.</para>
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
          <row><entry><code>round(2.5f)</code></entry><entry>3</entry></row>
          <row><entry><code>round(-2.5f)</code></entry><entry>-3</entry></row>
          <row><entry><code>round(0.49999997f)</code></entry><entry>+0.0</entry></row>
          <row><entry><code>floor(0.49999997f + 0.5f)</code></entry><entry>1</entry></row>
          <row><entry><code>rint(2.5f)</code></entry><entry>2</entry></row>
          <row><entry><code>rint(3.5f)</code></entry><entry>4</entry></row>
          <row><entry><code>rint(-0.5f)</code></entry><entry>-0.0</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float snap(float x, float spacing)
{
    return spacing * rint(x / spacing);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>floor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>convert_T</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
