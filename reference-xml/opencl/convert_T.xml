<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>convert_T</refentrytitle>
    <refmiscinfo class="manual">Conversions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>convert_<replaceable>destType</replaceable></refname>
    <refname role="keyword">rte</refname>
    <refname role="keyword">rtz</refname>
    <refname role="keyword">rtp</refname>
    <refname role="keyword">rtn</refname>
    <refpurpose>Convert a scalar or vector to another type, with a choice of rounding and
      saturation</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type><replaceable>destType</replaceable></type> <function>convert_<replaceable>destType</replaceable></function></funcdef>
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
          <para>The value to convert. It has as many components as the result.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Converts each component by value: <code>convert_int4</code> turns a <type>float4</type>
      into an <type>int4</type>. This is the only way to convert between vector types, since casts
      and implicit conversions between them are errors.</para>
    <para><type><replaceable>destType</replaceable></type> is <type>char</type>, <type>uchar</type>,
      <type>short</type>, <type>ushort</type>, <type>int</type>, <type>uint</type>,
      <type>long</type>, <type>ulong</type>, <type>float</type> or <type>double</type>, or a vector
      of one of them. <constant>cl_khr_fp16</constant> adds <type>half</type>.</para>
    <xi:include href="include/gentype-all.xml"/>
    <para>The name may go on with <code>_sat</code>, then with one rounding mode, as in
      <code>convert_uchar4_sat_rte</code>.</para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Suffix</entry><entry>Effect</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><code>_sat</code></entry>
            <entry>Saturates: a value out of range becomes the nearest limit, and NaN becomes 0. For
              integer results only.</entry>
          </row>
          <row>
            <entry><code>_rte</code></entry>
            <entry>Rounds to nearest, ties to even. The default for floating-point results.</entry>
          </row>
          <row>
            <entry><code>_rtz</code></entry>
            <entry>Rounds toward zero. The default for integer results.</entry>
          </row>
          <row><entry><code>_rtp</code></entry><entry>Rounds up, toward $+\infty$.</entry></row>
          <row><entry><code>_rtn</code></entry><entry>Rounds down, toward $-\infty$.</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <warning>
      <para>Without <code>_sat</code>, what an out-of-range floating-point value or a NaN becomes
        depends on the device, and an integer that does not fit an unsigned type wraps around. Note
        that <code>_rtn</code> means negative, not nearest.</para>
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
          <row><entry><code>convert_int(2.7f)</code></entry><entry>2</entry></row>
          <row><entry><code>convert_int_rte(2.5f)</code></entry><entry>2</entry></row>
          <row><entry><code>convert_int_rtp(2.1f)</code></entry><entry>3</entry></row>
          <row><entry><code>convert_int_rtn(-2.1f)</code></entry><entry>-3</entry></row>
          <row><entry><code>convert_uchar(300)</code></entry><entry>44</entry></row>
          <row><entry><code>convert_uchar2_sat((int2)(300, -5))</code></entry><entry>(255, 0)</entry></row>
          <row><entry><code>convert_int_sat(NAN)</code></entry><entry>0</entry></row>
          <row><entry><code>convert_float(16777217)</code></entry><entry>16777216</entry></row>
          <row><entry><code>convert_float_rtp(16777217)</code></entry><entry>16777218</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void to_bytes(__global const float4 *colours, __global uchar4 *pixels)
{
    size_t i = get_global_id(0);
    pixels[i] = convert_uchar4_sat_rte(colours[i] * 255.0f);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>as_typen</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>round</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>vstore_half</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
