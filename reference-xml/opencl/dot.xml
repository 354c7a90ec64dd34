<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>dot</refentrytitle>
    <refmiscinfo class="manual">Geometric functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>dot</refname>
    <refpurpose>Dot product of two vectors</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>sgentype</type> <function>dot</function></funcdef>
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
          <para>Vectors of the same type, with at most four components.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Computes the scalar product $\sum_i a_i b_i$ of the two vectors $a$ and $b$. It equals
      $|a| |b| \cos \theta$, so it is zero for perpendicular vectors.</para>
    <xi:include href="include/gentype-geometric.xml"/>
    <xi:include href="include/sgentype.xml"/>
    <warning>
      <para>Every component counts. With homogeneous coordinates in a <type>float4</type>, pass
        <code>.xyz</code> to leave w out. There is no form for integers, or for 8 or 16
        components.</para>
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
          <row><entry><code>dot((float3)(1, 2, 3), (float3)(4, 5, 6))</code></entry><entry>32</entry></row>
          <row><entry><code>dot((float2)(1, 0), (float2)(0, 1))</code></entry><entry>0</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// normal must have length 1.
float3 reflect(float3 ray, float3 normal)
{
    return ray - 2.0f * dot(ray, normal) * normal;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>cross</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>length</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
