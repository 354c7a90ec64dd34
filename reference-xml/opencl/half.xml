<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>half</refentrytitle>
    <refmiscinfo class="manual">Types</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname role="type">half</refname>
    <refname role="type">half<replaceable>n</replaceable></refname>
    <refpurpose>16-bit floating-point numbers, mainly for storage</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <informaltable>
      <tgroup cols="3">
        <!-- "Host type" defines names in the Khronos Group's pages, and this mark makes it do so here. -->
        <thead>
          <row><entry>Type</entry><entry>Holds</entry><entry>Host type</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><type>half</type></entry>
            <entry>An IEEE 754 half-precision number: a sign, 5 exponent bits and 10 fraction
              bits.</entry>
            <entry><type>cl_half</type></entry>
          </row>
          <row>
            <entry><type>half<replaceable>n</replaceable></type></entry>
            <entry>A vector of half-precision numbers, available with
              <constant>cl_khr_fp16</constant>.</entry>
            <entry><type>cl_half<replaceable>n</replaceable></type></entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>A <type>half</type> keeps about three decimal digits. The largest is 65504, the smallest
      normal one is $2^{-14}$, and integers are exact up to 2048.</para>
    <para>In the core language you may only declare pointers to it. Read through them with
      <citerefentry><refentrytitle>vload_half</refentrytitle></citerefentry>, compute in
      <type>float</type>, and write back with
      <citerefentry><refentrytitle>vstore_half</refentrytitle></citerefentry>. That halves memory
      traffic on any device.</para>
    <para>Enabling <constant>cl_khr_fp16</constant> adds variables, vectors, arithmetic, literals
      such as <code>1.5h</code>, and <type>half</type> forms of most built-in functions.</para>
    <warning>
      <para>On the host, <type>cl_half</type> is a 16-bit unsigned integer that holds the bits.
        Assigning 1.5 to it stores the integer 1.</para>
    </warning>
    <note>
      <para>Functions such as <code>half_sin</code> have nothing to do with this type. They are
        low-precision functions of <type>float</type>.</para>
    </note>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void square_stored(__global half *data)
{
    size_t i = get_global_id(0);
    float x = vload_half(i, data);
    vstore_half(x * x, i, data);
}

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
__kernel void square_directly(__global half4 *data)
{
    size_t i = get_global_id(0);
    data[i] *= data[i];
}
#endif</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>scalarDataTypes</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>extensions</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
