<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>normalize</refentrytitle>
    <refmiscinfo class="manual">Geometric functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>normalize</refname>
    <refname>fast_normalize</refname>
    <refpurpose>Scale a vector to length 1</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>normalize</function></funcdef>
        <paramdef><type>gentype</type> <parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>fast_normalize</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>p</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>A vector of at most four components. If all are zero, it is returned
            unchanged.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>normalize</function></term>
        <listitem>
          <para>Computes the unit vector $p / |p|$. It copes with very long and very short vectors.
            One NaN component makes the whole result NaN. Infinite components count as ±1, and the
            finite ones beside them as 0.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>fast_normalize</function></term>
        <listitem>
          <para>Computes the unit vector at low precision, within about 8192 ulp. The result is
            undefined when the sum of squares exceeds <constant>FLT_MAX</constant>, and may be
            <parameter>p</parameter> itself when that sum is below
            <constant>FLT_MIN</constant>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-geometric.xml"/>
    <xi:include href="include/gentypef-geometric.xml"/>
    <warning>
      <para>A zero vector gives no NaN to warn you: the result simply has length 0. In a
        <type>float4</type>, w counts toward the length.</para>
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
          <row><entry><code>normalize((float2)(3, 4))</code></entry><entry>≈ (0.6, 0.8)</entry></row>
          <row><entry><code>normalize((float2)(0, 0))</code></entry><entry>(0, 0)</entry></row>
          <row><entry><code>normalize((float2)(3e30f, 4e30f))</code></entry><entry>≈ (0.6, 0.8)</entry></row>
          <row><entry><code>normalize((float2)(1, NAN))</code></entry><entry>(NaN, NaN)</entry></row>
          <row><entry><code>fast_normalize((float2)(3, 4))</code></entry><entry>≈ (0.6, 0.8)</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float diffuse(float3 point, float3 normal, float3 light)
{
    return fmax(dot(normal, normalize(light - point)), 0.0f);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>length</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rsqrt</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
