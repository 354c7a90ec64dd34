<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>mix</refentrytitle>
    <refmiscinfo class="manual">Common functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>mix</refname>
    <refpurpose>Linear interpolation between two values</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>mix</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>a</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>mix</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
        <paramdef><type>sgentype</type> <parameter>a</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The value at 0.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The value at 1.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>a</parameter></term>
        <listitem>
          <para>The weight of <parameter>y</parameter>, from 0 to 1. Outside that range the result
            is undefined.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Computes the blend $x + (y - x) a$, which other languages call lerp.</para>
    <xi:include href="include/gentype-float.xml"/>
    <xi:include href="include/sgentype.xml"/>
    <warning>
      <para>The difference is rounded, so a weight of 1 need not give exactly
        <parameter>y</parameter>. An infinite end gives NaN even when its weight is 0; to choose
        between values, use
        <citerefentry><refentrytitle>select</refentrytitle></citerefentry>.</para>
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
          <row><entry><code>mix(10.0f, 20.0f, 0.25f)</code></entry><entry>≈ 12.5</entry></row>
          <row>
            <entry><code>mix((float2)(0.0f, 8.0f), (float2)(4.0f, 0.0f), 0.5f)</code></entry>
            <entry>≈ (2, 4)</entry>
          </row>
          <row><entry><code>mix(1.0f, INFINITY, 0.0f)</code></entry><entry>NaN</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// corners holds the values at (0, 0), (1, 0), (0, 1) and (1, 1).
float bilinear(float4 corners, float2 t)
{
    float2 rows = mix(corners.even, corners.odd, t.x);
    return mix(rows.x, rows.y, t.y);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>smoothstep</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>select</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
