<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>asin</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>asin</refname>
    <refname>asinh</refname>
    <refname>asinpi</refname>
    <refpurpose>Inverse sine and inverse hyperbolic sine</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>asin</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>asinh</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>asinpi</function></funcdef>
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
          <para>A sine, from -1 to 1; anything outside gives NaN. <function>asinh</function> takes
            any real number.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>asin</function></term>
        <listitem>
          <para>Computes the arc sine: the angle in $[-\pi/2, \pi/2]$ whose sine is
            <parameter>x</parameter>. The error is at most 4 ulp.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>asinh</function></term>
        <listitem>
          <para>Computes the inverse hyperbolic sine $\ln(x + \sqrt{x^2 + 1})$. The error is at most
            4 ulp, even for large negative arguments, where that formula cancels.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>asinpi</function></term>
        <listitem>
          <para>Computes the arc sine in half-turns, $\frac{\arcsin x}{\pi}$, from -0.5 to 0.5. The
            error is at most 5 ulp.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-float.xml"/>
    <warning>
      <para>A quotient that is 1 on paper can round to just above 1, and then
        <function>asin</function> gives NaN. Clamp it first.</para>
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
          <row><entry><code>asin(1.0f)</code></entry><entry>≈ 1.5708</entry></row>
          <row><entry><code>asin(-0.0f)</code></entry><entry>-0.0</entry></row>
          <row><entry><code>asin(1.0000001f)</code></entry><entry>NaN</entry></row>
          <row><entry><code>asinpi(-1.0f)</code></entry><entry>≈ -0.5</entry></row>
          <row><entry><code>asinh(1.0f)</code></entry><entry>≈ 0.88137</entry></row>
          <row><entry><code>asinh(-INFINITY)</code></entry><entry>-∞</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float latitude(float3 p)
{
    return asin(clamp(p.z / length(p), -1.0f, 1.0f));
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>sin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>acos</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atan</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
