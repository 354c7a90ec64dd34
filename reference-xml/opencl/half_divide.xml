<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>half_divide</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>half_divide</refname>
    <refname>native_divide</refname>
    <refname>half_recip</refname>
    <refname>native_recip</refname>
    <refpurpose>Fast approximate division and reciprocal</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>half_divide</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentypef</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>native_divide</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentypef</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>half_recip</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>native_recip</function></funcdef>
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
          <para>The dividend, or the number to invert.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The divisor.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>half_divide</function></term>
        <listitem>
          <para>Computes the quotient $x / y$ at low precision.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>native_divide</function></term>
        <listitem>
          <para>Computes the quotient $x / y$ with the device's own fast approximation.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>half_recip</function></term>
        <listitem>
          <para>Computes the reciprocal $1 / x$ at low precision.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>native_recip</function></term>
        <listitem>
          <para>Computes the reciprocal $1 / x$ with the device's own fast approximation.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para>No function is called plain <code>divide</code> or <code>recip</code>. The full-precision
      form is the <code>/</code> operator, which is within 2.5 ulp for <type>float</type> and
      correctly rounded for <type>double</type>.</para>
    <xi:include href="include/gentypef.xml"/>
    <xi:include href="include/fast-variants.xml"/>
    <warning>
      <para>A quotient that should be whole may land just below it, so do not truncate one to get an
        index.</para>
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
          <row><entry><code>half_divide(1.0f, 3.0f)</code></entry><entry>≈ 0.333</entry></row>
          <row><entry><code>half_recip(4.0f)</code></entry><entry>≈ 0.25</entry></row>
          <row><entry><code>half_recip(0.0f)</code></entry><entry>+∞</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float3 tone_map(float3 colour)
{
    return native_divide(colour, colour + 1.0f);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>rsqrt</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>operators</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
