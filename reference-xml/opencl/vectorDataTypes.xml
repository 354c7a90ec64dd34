<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>Vector types</refentrytitle>
    <refmiscinfo class="manual">Types</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname role="type">char<replaceable>n</replaceable></refname>
    <refname role="type">uchar<replaceable>n</replaceable></refname>
    <refname role="type">short<replaceable>n</replaceable></refname>
    <refname role="type">ushort<replaceable>n</replaceable></refname>
    <refname role="type">int<replaceable>n</replaceable></refname>
    <refname role="type">uint<replaceable>n</replaceable></refname>
    <refname role="type">long<replaceable>n</replaceable></refname>
    <refname role="type">ulong<replaceable>n</replaceable></refname>
    <refname role="type">float<replaceable>n</replaceable></refname>
    <refname role="type">double<replaceable>n</replaceable></refname>
    <refpurpose>Fixed-length vectors of 2, 3, 4, 8 or 16 numbers</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Append a length to the name of a scalar type to get a vector: <type>float4</type>,
      <type>uchar16</type>. Throughout this reference <replaceable>n</replaceable> stands for 2, 3,
      4, 8 or 16. Operators and most built-in functions work on each component separately.</para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Type</entry><entry>Holds</entry><entry>Host type</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><type>char<replaceable>n</replaceable></type></entry>
            <entry>A vector of signed 8-bit integers.</entry>
            <entry><type>cl_char<replaceable>n</replaceable></type></entry>
          </row>
          <row>
            <entry><type>uchar<replaceable>n</replaceable></type></entry>
            <entry>A vector of unsigned 8-bit integers.</entry>
            <entry><type>cl_uchar<replaceable>n</replaceable></type></entry>
          </row>
          <row>
            <entry><type>short<replaceable>n</replaceable></type></entry>
            <entry>A vector of signed 16-bit integers.</entry>
            <entry><type>cl_short<replaceable>n</replaceable></type></entry>
          </row>
          <row>
            <entry><type>ushort<replaceable>n</replaceable></type></entry>
            <entry>A vector of unsigned 16-bit integers.</entry>
            <entry><type>cl_ushort<replaceable>n</replaceable></type></entry>
          </row>
          <row>
            <entry><type>int<replaceable>n</replaceable></type></entry>
            <entry>A vector of signed 32-bit integers.</entry>
            <entry><type>cl_int<replaceable>n</replaceable></type></entry>
          </row>
          <row>
            <entry><type>uint<replaceable>n</replaceable></type></entry>
            <entry>A vector of unsigned 32-bit integers.</entry>
            <entry><type>cl_uint<replaceable>n</replaceable></type></entry>
          </row>
          <row>
            <entry><type>long<replaceable>n</replaceable></type></entry>
            <entry>A vector of signed 64-bit integers.</entry>
            <entry><type>cl_long<replaceable>n</replaceable></type></entry>
          </row>
          <row>
            <entry><type>ulong<replaceable>n</replaceable></type></entry>
            <entry>A vector of unsigned 64-bit integers.</entry>
            <entry><type>cl_ulong<replaceable>n</replaceable></type></entry>
          </row>
          <row>
            <entry><type>float<replaceable>n</replaceable></type></entry>
            <entry>A vector of single-precision numbers.</entry>
            <entry><type>cl_float<replaceable>n</replaceable></type></entry>
          </row>
          <row>
            <entry><type>double<replaceable>n</replaceable></type></entry>
            <entry>A vector of double-precision numbers, on devices that have
              <type>double</type>.</entry>
            <entry><type>cl_double<replaceable>n</replaceable></type></entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>A literal is the type in parentheses followed by its components in parentheses. It may mix
      scalars and shorter vectors whose lengths add up, and one scalar alone fills every component.
      A vector is aligned to its own size.</para>
    <warning>
      <para>A three-component vector has the size and alignment of a four-component one. An array of
        <type>float3</type> therefore does not match a packed array of x, y, z triples on the host:
        read those with <code>vload3</code>.</para>
    </warning>
    <warning>
      <para>Without its type, <code>(1, 2, 3, 4)</code> is C's comma operator.
        <code>int4 v = (1, 2, 3, 4);</code> compiles, and sets all four components to 4.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry><entry>Remark</entry></row>
        </thead>
        <tbody>
          <row><entry><code>(int4)(7)</code></entry><entry>(7, 7, 7, 7)</entry><entry></entry></row>
          <row>
            <entry><code>(int4)((int2)(1, 2), 3, 4)</code></entry>
            <entry>(1, 2, 3, 4)</entry>
            <entry></entry>
          </row>
          <row>
            <entry><code>(int2)(1, 2) * 10</code></entry>
            <entry>(10, 20)</entry>
            <entry>The scalar is widened.</entry>
          </row>
          <row><entry><code>sizeof(float3)</code></entry><entry>16</entry><entry></entry></row>
          <row><entry><code>sizeof(double16)</code></entry><entry>128</entry><entry></entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void advance(__global float4 *position, __global const float4 *velocity, float dt)
{
    size_t i = get_global_id(0);
    const float4 gravity = (float4)(0.0f, -9.81f, 0.0f, 0.0f);
    position[i] += velocity[i] * dt + 0.5f * gravity * dt * dt;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>scalarDataTypes</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>swizzles</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>operators</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>convert_T</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>vloadn</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
