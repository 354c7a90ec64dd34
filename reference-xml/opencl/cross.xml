<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>cross</refentrytitle>
    <refmiscinfo class="manual">Geometric functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>cross</refname>
    <refpurpose>Cross product of two 3D vectors</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>cross</function></funcdef>
        <paramdef><type>gentype</type> <parameter>p0</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>p1</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>p0</parameter></term>
        <term><parameter>p1</parameter></term>
        <listitem>
          <para>The vectors $a$ and $b$. A fourth component is ignored, and comes back as 0.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Computes the vector product</para>
    <para>$$a \times b = (a_y b_z - a_z b_y, a_z b_x - a_x b_z, a_x b_y - a_y b_x)$$</para>
    <para>The result is perpendicular to both vectors, and its length is the area of the
      parallelogram they span. Swapping the arguments negates it.</para>
    <para><type>gentype</type> is <type>float3</type>, <type>float4</type>, <type>double3</type> or
      <type>double4</type>.</para>
    <warning>
      <para>For nearly parallel vectors the differences cancel, and the direction of the result is
        mostly rounding noise.</para>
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
          <row>
            <entry><code>cross((float3)(1, 0, 0), (float3)(0, 1, 0))</code></entry>
            <entry>(0, 0, 1)</entry>
          </row>
          <row>
            <entry><code>cross((float4)(0, 1, 0, 9), (float4)(1, 0, 0, 9))</code></entry>
            <entry>(0, 0, -1, 0)</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float3 triangle_normal(float3 a, float3 b, float3 c)
{
    return normalize(cross(b - a, c - a));
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>dot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>normalize</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
