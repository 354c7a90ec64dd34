<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>Reserved types</refentrytitle>
    <refmiscinfo class="manual">Types</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname role="type">bool<replaceable>n</replaceable></refname>
    <refname role="type">quad</refname>
    <refname role="type">quad<replaceable>n</replaceable></refname>
    <refname role="keyword">complex</refname>
    <refname role="keyword">imaginary</refname>
    <refpurpose>Type names set aside for future versions</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>These names have no implementation, and a program may not define them either.</para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Name</entry><entry>Set aside for</entry><entry>Use instead</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><type>bool<replaceable>n</replaceable></type></entry>
            <entry>Reserved for vectors of truth values; not usable.</entry>
            <entry><type>int<replaceable>n</replaceable></type> masks, as comparisons return</entry>
          </row>
          <row>
            <entry><type>quad</type></entry>
            <entry>Reserved for a 128-bit floating-point number; not usable.</entry>
            <entry><type>double</type></entry>
          </row>
          <row>
            <entry><type>quad<replaceable>n</replaceable></type></entry>
            <entry>Reserved for vectors of 128-bit floating-point numbers; not usable.</entry>
            <entry><type>double<replaceable>n</replaceable></type></entry>
          </row>
          <row>
            <entry><code>complex</code></entry>
            <entry>Complex numbers, as in <code>complex float</code>.</entry>
            <entry><type>float2</type></entry>
          </row>
          <row>
            <entry><code>imaginary</code></entry>
            <entry>Imaginary numbers, as in <code>imaginary float</code>.</entry>
            <entry><type>float</type></entry>
          </row>
          <row>
            <entry><code>long long</code></entry>
            <entry>A 128-bit integer.</entry>
            <entry><type>long</type>, which already has 64 bits</entry>
          </row>
          <row>
            <entry><code>long double</code></entry>
            <entry>A floating-point type at least as precise as <type>double</type>.</entry>
            <entry><type>double</type></entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>Vector names with any other length, such as <code>float5</code>, are reserved too.</para>
    <warning>
      <para>Some compilers accept a <code>typedef</code> of one of these names, and others reject
        it.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="matrix-names">
    <title>Matrix names</title>
    <para>The names <code>float<replaceable>n</replaceable>x<replaceable>m</replaceable></code> and
      <code>double<replaceable>n</replaceable>x<replaceable>m</replaceable></code> are held for
      column-major matrices. Use an array of vectors.</para>
    <variablelist>
      <varlistentry>
        <term><type>float1x1</type></term>
        <term><type>float1x2</type></term>
        <term><type>float1x3</type></term>
        <term><type>float1x4</type></term>
        <term><type>float1x8</type></term>
        <term><type>float1x16</type></term>
        <term><type>float2x1</type></term>
        <term><type>float2x2</type></term>
        <term><type>float2x3</type></term>
        <term><type>float2x4</type></term>
        <term><type>float2x8</type></term>
        <term><type>float2x16</type></term>
        <term><type>float3x1</type></term>
        <term><type>float3x2</type></term>
        <term><type>float3x3</type></term>
        <term><type>float3x4</type></term>
        <term><type>float3x8</type></term>
        <term><type>float3x16</type></term>
        <term><type>float4x1</type></term>
        <term><type>float4x2</type></term>
        <term><type>float4x3</type></term>
        <term><type>float4x4</type></term>
        <term><type>float4x8</type></term>
        <term><type>float4x16</type></term>
        <term><type>float8x1</type></term>
        <term><type>float8x2</type></term>
        <term><type>float8x3</type></term>
        <term><type>float8x4</type></term>
        <term><type>float8x8</type></term>
        <term><type>float8x16</type></term>
        <term><type>float16x1</type></term>
        <term><type>float16x2</type></term>
        <term><type>float16x3</type></term>
        <term><type>float16x4</type></term>
        <term><type>float16x8</type></term>
        <term><type>float16x16</type></term>
        <listitem>
          <para>Reserved for a matrix of <type>float</type>; not usable.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><type>double1x1</type></term>
        <term><type>double1x2</type></term>
        <term><type>double1x3</type></term>
        <term><type>double1x4</type></term>
        <term><type>double1x8</type></term>
        <term><type>double1x16</type></term>
        <term><type>double2x1</type></term>
        <term><type>double2x2</type></term>
        <term><type>double2x3</type></term>
        <term><type>double2x4</type></term>
        <term><type>double2x8</type></term>
        <term><type>double2x16</type></term>
        <term><type>double3x1</type></term>
        <term><type>double3x2</type></term>
        <term><type>double3x3</type></term>
        <term><type>double3x4</type></term>
        <term><type>double3x8</type></term>
        <term><type>double3x16</type></term>
        <term><type>double4x1</type></term>
        <term><type>double4x2</type></term>
        <term><type>double4x3</type></term>
        <term><type>double4x4</type></term>
        <term><type>double4x8</type></term>
        <term><type>double4x16</type></term>
        <term><type>double8x1</type></term>
        <term><type>double8x2</type></term>
        <term><type>double8x3</type></term>
        <term><type>double8x4</type></term>
        <term><type>double8x8</type></term>
        <term><type>double8x16</type></term>
        <term><type>double16x1</type></term>
        <term><type>double16x2</type></term>
        <term><type>double16x3</type></term>
        <term><type>double16x4</type></term>
        <term><type>double16x8</type></term>
        <term><type>double16x16</type></term>
        <listitem>
          <para>Reserved for a matrix of <type>double</type>; not usable.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// Not float4x4, which is reserved.
typedef struct { float4 column[4]; } Matrix4;

float4 transform(Matrix4 m, float4 v)
{
    return m.column[0] * v.x + m.column[1] * v.y + m.column[2] * v.z + m.column[3] * v.w;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>scalarDataTypes</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>vectorDataTypes</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>restrictions</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
