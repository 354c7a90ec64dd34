<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>erf</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>erf</refname>
    <refname>erfc</refname>
    <refpurpose>Error function and its complement</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>erf</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>erfc</function></funcdef>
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
          <para>Any real number.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>erf</function></term>
        <listitem>
          <para>Computes the Gauss error function $\frac{2}{\sqrt{\pi}} \int_0^x e^{-t^2} dt$, which
            rises from -1 to 1.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>erfc</function></term>
        <listitem>
          <para>Computes the complementary error function, one minus <function>erf</function>, which
            falls from 2 to 0.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para>Both are within 16 ulp.</para>
    <xi:include href="include/gentype-float.xml"/>
    <warning>
      <para>In <type>float</type>, <function>erf</function> has rounded to 1 by the time
        <parameter>x</parameter> reaches 4. Compute tail probabilities with
        <function>erfc</function>, never as <code>1 - erf(x)</code>.</para>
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
          <row><entry><code>erf(1.0f)</code></entry><entry>≈ 0.8427</entry></row>
          <row><entry><code>erf(-INFINITY)</code></entry><entry>-1</entry></row>
          <row><entry><code>erfc(5.0f)</code></entry><entry>≈ 1.537e-12</entry></row>
          <row><entry><code>erfc(-INFINITY)</code></entry><entry>2</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// The probability that a standard normal variable is below z.
float normal_cdf(float z)
{
    return 0.5f * erfc(-z * M_SQRT1_2_F);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>exp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>tgamma</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
