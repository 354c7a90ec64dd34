<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>mul24</refentrytitle>
    <refmiscinfo class="manual">Integer functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>mul24</refname>
    <refname>mad24</refname>
    <refpurpose>Fast multiplication of 24-bit integers</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>mul24</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>mad24</function></funcdef>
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
          <para>Factors that fit in 24 bits: $-2^{23}$ to $2^{23} - 1$ if signed, 0 to $2^{24} - 1$
            if unsigned.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>z</parameter></term>
        <listitem>
          <para>An addend that may use all 32 bits.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>mul24</function></term>
        <listitem>
          <para>Multiplies two 24-bit integers and returns the low 32 bits of $x y$.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>mad24</function></term>
        <listitem>
          <para>Multiplies two 24-bit integers and adds a 32-bit one, $x y + z$.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para>They pay off on devices whose 24-bit multiplier is faster than the full one.</para>
    <para><type>gentype</type> is <type>int</type>, <type>int<replaceable>n</replaceable></type>,
      <type>uint</type> or <type>uint<replaceable>n</replaceable></type>.</para>
    <warning>
      <para>Nothing checks the range. With larger factors one device may give the full product and
        another may drop the top bits, so a test on one proves nothing.</para>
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
          <row><entry><code>mul24(4096, -4096)</code></entry><entry>-16777216</entry></row>
          <row><entry><code>mad24(1080, 1920, 7)</code></entry><entry>2073607</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">int pixel_index(int2 position, int width)
{
    return mad24(position.y, width, position.x);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>mul_hi</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>fma</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
