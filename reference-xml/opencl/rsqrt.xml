<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>rsqrt</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>rsqrt</refname>
    <refname>half_rsqrt</refname>
    <refname>native_rsqrt</refname>
    <refpurpose>Reciprocal square root</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>rsqrt</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>half_rsqrt</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>native_rsqrt</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>A positive number. Zero gives infinity, and anything below zero gives NaN.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>rsqrt</function></term>
        <listitem>
          <para>Computes the reciprocal, or inverse, square root $\frac{1}{\sqrt{x}}$. The error is
            at most 2 ulp, tighter than a <type>float</type> square root followed by a
            division.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>half_rsqrt</function></term>
        <listitem>
          <para>Computes a low-precision reciprocal square root.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>native_rsqrt</function></term>
        <listitem>
          <para>Computes the reciprocal square root with the device's own fast approximation.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-float.xml"/>
    <xi:include href="include/gentypef.xml"/>
    <xi:include href="include/fast-variants.xml"/>
    <warning>
      <para><code>x * rsqrt(x)</code> is not a safe square root: at zero it multiplies 0 by infinity
        and gives NaN.</para>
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
          <row><entry><code>rsqrt(4.0f)</code></entry><entry>≈ 0.5</entry></row>
          <row><entry><code>rsqrt(0.0f)</code></entry><entry>+∞</entry></row>
          <row><entry><code>rsqrt(-1.0f)</code></entry><entry>NaN</entry></row>
          <row><entry><code>rsqrt(INFINITY)</code></entry><entry>+0.0</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// The pull of a body at offset r. The softening term keeps it finite when r is zero.
float3 attraction(float3 r, float mass, float softening)
{
    float inverse = rsqrt(dot(r, r) + softening * softening);
    return r * (mass * inverse * inverse * inverse);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>sqrt</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>normalize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>half_divide</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
