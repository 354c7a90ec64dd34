<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>fract</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>fract</refname>
    <refname>modf</refname>
    <refpurpose>Split a number into its whole and fractional parts</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>fract</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef>__global <type>gentype</type> *<parameter>iptr</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>fract</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef>__local <type>gentype</type> *<parameter>iptr</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>fract</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef>__private <type>gentype</type> *<parameter>iptr</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>modf</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef>__global <type>gentype</type> *<parameter>iptr</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>modf</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef>__local <type>gentype</type> *<parameter>iptr</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>modf</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef>__private <type>gentype</type> *<parameter>iptr</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The number to split. An infinity has a fraction of zero.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>iptr</parameter></term>
        <listitem>
          <para>Receives the whole part, as a floating-point number.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>fract</function></term>
        <listitem>
          <para>Returns the fractional part $x - \lfloor x \rfloor$ and stores $\lfloor x \rfloor$.
            The fraction lies in $[0, 1)$: where the subtraction would round up to 1, the next
            number below 1 is returned.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>modf</function></term>
        <listitem>
          <para>Returns the signed fractional part and stores <code>trunc(x)</code>. Both parts have
            the sign of <parameter>x</parameter>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-float.xml"/>
    <warning>
      <para>The two disagree on negative numbers. And unlike its GLSL namesake,
        <function>fract</function> always needs the pointer.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry><entry>Remark</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><code>fract(-1.25f, &amp;f)</code></entry>
            <entry>0.75</entry>
            <entry><code>f</code> is -2</entry>
          </row>
          <row>
            <entry><code>modf(-1.25f, &amp;f)</code></entry>
            <entry>-0.25</entry>
            <entry><code>f</code> is -1</entry>
          </row>
          <row>
            <entry><code>fract(-1e-10f, &amp;f)</code></entry>
            <entry>0.99999994</entry>
            <entry><code>f</code> is -1</entry>
          </row>
          <row>
            <entry><code>modf(INFINITY, &amp;f)</code></entry>
            <entry>+0.0</entry>
            <entry><code>f</code> is +∞</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// Reads between the entries of a table; position must be below its last index.
float lookup(__constant float *table, float position)
{
    float whole;
    float t = fract(position, &amp;whole);
    int i = (int)whole;
    return mix(table[i], table[i + 1], t);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>floor</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fmod</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
