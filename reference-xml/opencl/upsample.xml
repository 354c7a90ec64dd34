<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>upsample</refentrytitle>
    <refmiscinfo class="manual">Integer functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>upsample</refname>
    <refpurpose>Join two integers into one of twice the width</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>short</type> <function>upsample</function></funcdef>
        <paramdef><type>char</type> <parameter>hi</parameter></paramdef>
        <paramdef><type>uchar</type> <parameter>lo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>short<replaceable>n</replaceable></type> <function>upsample</function></funcdef>
        <paramdef><type>char<replaceable>n</replaceable></type> <parameter>hi</parameter></paramdef>
        <paramdef><type>uchar<replaceable>n</replaceable></type> <parameter>lo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>ushort</type> <function>upsample</function></funcdef>
        <paramdef><type>uchar</type> <parameter>hi</parameter></paramdef>
        <paramdef><type>uchar</type> <parameter>lo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>ushort<replaceable>n</replaceable></type> <function>upsample</function></funcdef>
        <paramdef><type>uchar<replaceable>n</replaceable></type> <parameter>hi</parameter></paramdef>
        <paramdef><type>uchar<replaceable>n</replaceable></type> <parameter>lo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>upsample</function></funcdef>
        <paramdef><type>short</type> <parameter>hi</parameter></paramdef>
        <paramdef><type>ushort</type> <parameter>lo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int<replaceable>n</replaceable></type> <function>upsample</function></funcdef>
        <paramdef><type>short<replaceable>n</replaceable></type> <parameter>hi</parameter></paramdef>
        <paramdef><type>ushort<replaceable>n</replaceable></type> <parameter>lo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>uint</type> <function>upsample</function></funcdef>
        <paramdef><type>ushort</type> <parameter>hi</parameter></paramdef>
        <paramdef><type>ushort</type> <parameter>lo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>uint<replaceable>n</replaceable></type> <function>upsample</function></funcdef>
        <paramdef><type>ushort<replaceable>n</replaceable></type> <parameter>hi</parameter></paramdef>
        <paramdef><type>ushort<replaceable>n</replaceable></type> <parameter>lo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>long</type> <function>upsample</function></funcdef>
        <paramdef><type>int</type> <parameter>hi</parameter></paramdef>
        <paramdef><type>uint</type> <parameter>lo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>long<replaceable>n</replaceable></type> <function>upsample</function></funcdef>
        <paramdef><type>int<replaceable>n</replaceable></type> <parameter>hi</parameter></paramdef>
        <paramdef><type>uint<replaceable>n</replaceable></type> <parameter>lo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>ulong</type> <function>upsample</function></funcdef>
        <paramdef><type>uint</type> <parameter>hi</parameter></paramdef>
        <paramdef><type>uint</type> <parameter>lo</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>ulong<replaceable>n</replaceable></type> <function>upsample</function></funcdef>
        <paramdef><type>uint<replaceable>n</replaceable></type> <parameter>hi</parameter></paramdef>
        <paramdef><type>uint<replaceable>n</replaceable></type> <parameter>lo</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>hi</parameter></term>
        <listitem>
          <para>The upper $w$ bits. The result is signed if this is.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>lo</parameter></term>
        <listitem>
          <para>The lower $w$ bits, always unsigned.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Computes $hi \cdot 2^w + lo$, where $w$ is 8, 16 or 32. Despite the name, it has nothing
      to do with resampling.</para>
    <note>
      <para>The result is the same on devices of either byte order, which is not true of
        <code>as_ushort</code> applied to a <type>uchar2</type>.</para>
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
          <row><entry><code>upsample((uchar)1, (uchar)2)</code></entry><entry>258</entry></row>
          <row><entry><code>upsample((char)-1, (uchar)0)</code></entry><entry>-256</entry></row>
          <row><entry><code>upsample(1u, 0u)</code></entry><entry>4294967296</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">ulong full_product(uint a, uint b)
{
    return upsample(mul_hi(a, b), a * b);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>mul_hi</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>as_typen</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
