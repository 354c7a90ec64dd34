<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>cbrt</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>cbrt</refname>
    <refpurpose>Cube root</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>cbrt</function></funcdef>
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
          <para>Any real number. Zeros and infinities come back unchanged.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Computes $\sqrt[3]{x}$ within 2 ulp. The result has the sign of
      <parameter>x</parameter>.</para>
    <xi:include href="include/gentype-float.xml"/>
    <note>
      <para><code>pow(x, 1.0f / 3.0f)</code> is no substitute: it is NaN for negative numbers, and
        its exponent is not exactly a third.</para>
    </note>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry></row>
        </thead>
        <tbody>
          <row><entry><code>cbrt(-27.0f)</code></entry><entry>≈ -3</entry></row>
          <row><entry><code>cbrt(-0.0f)</code></entry><entry>-0.0</entry></row>
          <row><entry><code>cbrt(INFINITY)</code></entry><entry>+∞</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float sphere_radius(float volume)
{
    return cbrt(0.75f * M_1_PI_F * volume);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>rootn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sqrt</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
