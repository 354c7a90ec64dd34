<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>mul_hi</refentrytitle>
    <refmiscinfo class="manual">Integer functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>mul_hi</refname>
    <refname>mad_hi</refname>
    <refpurpose>Upper half of an integer product</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>mul_hi</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>mad_hi</function></funcdef>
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
        <listitem>
          <para>The factors, of $w$ bits each.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>z</parameter></term>
        <listitem>
          <para>Added to the upper half.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>mul_hi</function></term>
        <listitem>
          <para>Computes the high half of the double-width product, $\lfloor x y / 2^w \rfloor$.
            These are the bits that <code>x * y</code> throws away.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>mad_hi</function></term>
        <listitem>
          <para>Computes the high half of a product plus a third number,
            <code>mul_hi(x, y) + z</code>. The sum does not saturate.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-integer.xml"/>
    <warning>
      <para>The upper half depends on signedness, although the lower half does not. The same bits
        give different results as <type>int</type> and as <type>uint</type>.</para>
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
          <row><entry><code>mul_hi(0x80000000u, 6u)</code></entry><entry>3</entry></row>
          <row><entry><code>mul_hi(-1, 2)</code></entry><entry>-1</entry></row>
          <row><entry><code>mul_hi(0xFFFFFFFFu, 2u)</code></entry><entry>1</entry></row>
          <row><entry><code>mad_hi(0x80000000u, 6u, 10u)</code></entry><entry>13</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// Maps a 32-bit hash to [0, count) without a division.
uint bucket(uint hash, uint count)
{
    return mul_hi(hash, count);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>mul24</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>upsample</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
