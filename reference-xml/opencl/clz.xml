<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>clz</refentrytitle>
    <refmiscinfo class="manual">Integer functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>clz</refname>
    <refname>popcount</refname>
    <refpurpose>Count leading zeros or set bits</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>clz</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>popcount</function></funcdef>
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
          <para>Any integer, taken as a pattern of bits.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>clz</function></term>
        <listitem>
          <para>Counts the leading zero bits, those above the highest set bit. Zero is allowed, and
            gives the width of the type.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>popcount</function></term>
        <listitem>
          <para>Counts the bits that are set: the population count, or Hamming weight. It is new in
            OpenCL C 1.2.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-integer.xml"/>
    <warning>
      <para>The counts depend on the argument's width. <code>clz(c + 1)</code> for a
        <type>uchar</type> counts in 32 bits, because the sum is an <type>int</type>.</para>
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
          <row><entry><code>clz(1u)</code></entry><entry>31</entry></row>
          <row><entry><code>clz((uchar)1)</code></entry><entry>7</entry></row>
          <row><entry><code>clz(0u)</code></entry><entry>32</entry></row>
          <row><entry><code>clz(-1)</code></entry><entry>0</entry></row>
          <row><entry><code>popcount(0xF0F0u)</code></entry><entry>8</entry></row>
          <row><entry><code>popcount((char)-1)</code></entry><entry>8</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">int floor_log2(uint x)
{
    return 31 - (int)clz(x);  // -1 for zero
}

uint hamming_distance(uint a, uint b)
{
    return popcount(a ^ b);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ctz</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rotate</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ilogb</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
