<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>as_typen</refentrytitle>
    <refmiscinfo class="manual">Conversions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>as_<replaceable>typen</replaceable></refname>
    <refname>as_size_t</refname>
    <refname>as_ptrdiff_t</refname>
    <refname>as_intptr_t</refname>
    <refname>as_uintptr_t</refname>
    <refpurpose>Reinterpret the bits of a value as another type</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type><replaceable>typen</replaceable></type> <function>as_<replaceable>typen</replaceable></function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>size_t</type> <function>as_size_t</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>ptrdiff_t</type> <function>as_ptrdiff_t</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>intptr_t</type> <function>as_intptr_t</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>uintptr_t</type> <function>as_uintptr_t</function></funcdef>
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
          <para>A value with the same size in bytes as the result. Any other size is a compile
            error.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Returns the same bits under a new type, with no conversion and normally at no cost:
      <code>as_uint</code> exposes the encoding of a <type>float</type>.</para>
    <para><type><replaceable>typen</replaceable></type> is <type>char</type>, <type>uchar</type>,
      <type>short</type>, <type>ushort</type>, <type>int</type>, <type>uint</type>,
      <type>long</type>, <type>ulong</type>, <type>float</type> or <type>double</type>, or a vector
      of one of them. <constant>cl_khr_fp16</constant> adds <type>half</type>.</para>
    <variablelist>
      <varlistentry>
        <term><function>as_size_t</function></term>
        <term><function>as_ptrdiff_t</function></term>
        <term><function>as_intptr_t</function></term>
        <term><function>as_uintptr_t</function></term>
        <listitem>
          <para>Reinterprets the bits of a value as an address-sized integer. The argument must have
            4 or 8 bytes, depending on the device.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-all.xml"/>
    <warning>
      <para>When the number of components changes, as in <code>as_uchar4</code> of a
        <type>uint</type>, the result depends on the device, in practice on its byte order. Going
        from four components to three is the one portable case.</para>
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
          <row><entry><code>as_uint(1.0f)</code></entry><entry>0x3F800000</entry></row>
          <row><entry><code>as_float(0x7F800000)</code></entry><entry>+∞</entry></row>
          <row><entry><code>as_int(-0.0f)</code></entry><entry>-2147483648</entry></row>
          <row><entry><code>as_uint2((int2)(-1, 1))</code></entry><entry>(4294967295, 1)</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// An integer that sorts in the same order as the float, for a radix sort.
uint sort_key(float x)
{
    uint bits = as_uint(x);
    return signbit(x) ? ~bits : bits | 0x80000000u;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>convert_T</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>structs</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
