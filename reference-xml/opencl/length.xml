<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>length</refentrytitle>
    <refmiscinfo class="manual">Geometric functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>length</refname>
    <refname>distance</refname>
    <refname>fast_length</refname>
    <refname>fast_distance</refname>
    <refpurpose>Euclidean length of a vector, and distance between points</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>sgentype</type> <function>length</function></funcdef>
        <paramdef><type>gentype</type> <parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>sgentype</type> <function>distance</function></funcdef>
        <paramdef><type>gentype</type> <parameter>p0</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>p1</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float</type> <function>fast_length</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float</type> <function>fast_distance</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>p0</parameter></paramdef>
        <paramdef><type>gentypef</type> <parameter>p1</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>A vector of at most four components.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>p0</parameter></term>
        <term><parameter>p1</parameter></term>
        <listitem>
          <para>Two points.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>length</function></term>
        <listitem>
          <para>Computes the Euclidean norm $\sqrt{\sum_i p_i^2}$ of a vector. Squares that would
            overflow or underflow do not spoil the result.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>distance</function></term>
        <listitem>
          <para>Computes the Euclidean distance between two points,
            <code>length(p0 - p1)</code>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>fast_length</function></term>
        <listitem>
          <para>Computes the length of a vector at low precision, by applying <code>half_sqrt</code>
            to its sum of squares.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>fast_distance</function></term>
        <listitem>
          <para>Computes the distance between two points at low precision,
            <code>fast_length(p0 - p1)</code>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-geometric.xml"/>
    <xi:include href="include/sgentype.xml"/>
    <xi:include href="include/gentypef-geometric.xml"/>
    <warning>
      <para>The fast forms keep about three digits, and their sum of squares overflows once a
        component nears $10^{19}$.</para>
    </warning>
    <note>
      <para>To compare lengths, compare <code>dot(p, p)</code> and skip the root. For the number of
        components in a vector, see
        <citerefentry><refentrytitle>vec_step</refentrytitle></citerefentry>.</para>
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
          <row><entry><code>length((float2)(3, 4))</code></entry><entry>≈ 5</entry></row>
          <row><entry><code>length((float2)(3e30f, 4e30f))</code></entry><entry>≈ 5e30</entry></row>
          <row><entry><code>length(-2.0f)</code></entry><entry>≈ 2</entry></row>
          <row>
            <entry><code>distance((float3)(1, 1, 1), (float3)(2, 3, 3))</code></entry>
            <entry>≈ 3</entry>
          </row>
          <row><entry><code>fast_length((float2)(3, 4))</code></entry><entry>≈ 5</entry></row>
          <row>
            <entry><code>fast_distance((float2)(1, 1), (float2)(4, 5))</code></entry>
            <entry>≈ 5</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// Negative inside the sphere, positive outside.
float distance_to_sphere(float3 point, float3 centre, float radius)
{
    return distance(point, centre) - radius;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>normalize</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hypot</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>dot</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
