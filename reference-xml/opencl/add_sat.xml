<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>add_sat</refentrytitle>
    <refmiscinfo class="manual">Integer functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>add_sat</refname>
    <refname>sub_sat</refname>
    <refname>mad_sat</refname>
    <refpurpose>Integer arithmetic that saturates instead of wrapping</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>add_sat</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>sub_sat</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>mad_sat</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>z</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <term><parameter>y</parameter></term>
        <term><parameter>z</parameter></term>
        <listitem>
          <para>Any integers, all of the same type.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>add_sat</function></term>
        <listitem>
          <para>Computes the sum $x + y$, held within the range of the type.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>sub_sat</function></term>
        <listitem>
          <para>Computes the difference $x - y$, held within the range of the type. For unsigned
            types it stops at zero.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>mad_sat</function></term>
        <listitem>
          <para>Computes $x y + z$ exactly, then holds it within the range of the type.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-integer.xml"/>
    <warning>
      <para>The argument type sets the limits, and scalar arithmetic promotes small types to
        <type>int</type>. To saturate at 255, make sure that both arguments really are
        <type>uchar</type>.</para>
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
          <row><entry><code>add_sat((uchar)200, (uchar)100)</code></entry><entry>255</entry></row>
          <row><entry><code>add_sat(INT_MAX, 1)</code></entry><entry>2147483647</entry></row>
          <row><entry><code>sub_sat(3u, 5u)</code></entry><entry>0</entry></row>
          <row><entry><code>sub_sat((char)-100, (char)100)</code></entry><entry>-128</entry></row>
          <row><entry><code>mad_sat((short)300, (short)300, (short)1)</code></entry><entry>32767</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void brighten(__global uchar4 *pixels, uchar amount)
{
    size_t i = get_global_id(0);
    pixels[i] = add_sat(pixels[i], (uchar4)(amount, amount, amount, 0));
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>hadd</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>convert_T</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>clamp</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
