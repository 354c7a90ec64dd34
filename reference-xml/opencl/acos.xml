<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>acos</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>acos</refname>
    <refname>acosh</refname>
    <refname>acospi</refname>
    <refpurpose>Inverse cosine and inverse hyperbolic cosine</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>acos</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>acosh</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>acospi</function></funcdef>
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
          <para>A cosine, from -1 to 1; for <function>acosh</function>, 1 or more. Anything outside
            gives NaN.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>acos</function></term>
        <listitem>
          <para>Computes the arc cosine: the angle in $[0, \pi]$ whose cosine is
            <parameter>x</parameter>. The error is at most 4 ulp.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>acosh</function></term>
        <listitem>
          <para>Computes the inverse hyperbolic cosine $\ln(x + \sqrt{x^2 - 1})$. The error is at
            most 4 ulp.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>acospi</function></term>
        <listitem>
          <para>Computes the arc cosine in half-turns, $\frac{\arccos x}{\pi}$, from 0 to 1. The
            error is at most 5 ulp.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-float.xml"/>
    <warning>
      <para>The dot product of two unit vectors can round to just above 1, so clamp it. Even then
        <function>acos</function> cannot tell small angles apart: in <type>float</type>, its first
        result after 0 is about 0.00035. <code>atan2(length(cross(a, b)), dot(a, b))</code> has
        neither problem.</para>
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
          <row><entry><code>acos(1.0f)</code></entry><entry>+0.0</entry></row>
          <row><entry><code>acos(0.99999994f)</code></entry><entry>≈ 0.000345</entry></row>
          <row><entry><code>acos(-1.0f)</code></entry><entry>≈ 3.14159</entry></row>
          <row><entry><code>acos(2.0f)</code></entry><entry>NaN</entry></row>
          <row><entry><code>acospi(0.0f)</code></entry><entry>≈ 0.5</entry></row>
          <row><entry><code>acosh(1.0f)</code></entry><entry>+0.0</entry></row>
          <row><entry><code>acosh(0.5f)</code></entry><entry>NaN</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float angle_between(float3 a, float3 b)
{
    return acos(clamp(dot(normalize(a), normalize(b)), -1.0f, 1.0f));
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>cos</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>asin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atan2</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
