<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>atan2</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>atan2</refname>
    <refname>atan2pi</refname>
    <refpurpose>Angle of a point, in all four quadrants</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>atan2</function></funcdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>atan2pi</function></funcdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The vertical coordinate. The result takes its sign.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The horizontal coordinate.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>atan2</function></term>
        <listitem>
          <para>Computes the angle from the positive x axis to the point $(x, y)$, in $[-\pi, \pi]$.
            This is $\arctan(y/x)$ moved into the point's quadrant.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>atan2pi</function></term>
        <listitem>
          <para>Computes the angle of the point $(x, y)$ in half-turns, from -1 to 1.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para>Both are within 6 ulp, and both are defined at the origin and for infinite
      coordinates.</para>
    <xi:include href="include/gentype-float.xml"/>
    <warning>
      <para><parameter>y</parameter> comes first. Along the negative x axis the result jumps between
        $\pi$ and $-\pi$, and the sign of a zero <parameter>y</parameter> decides which you
        get.</para>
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
          <row><entry><code>atan2(1.0f, -1.0f)</code></entry><entry>≈ 2.3562</entry></row>
          <row><entry><code>atan2(0.0f, 0.0f)</code></entry><entry>+0.0</entry></row>
          <row><entry><code>atan2(0.0f, -1.0f)</code></entry><entry>≈ 3.14159</entry></row>
          <row><entry><code>atan2(-0.0f, -1.0f)</code></entry><entry>≈ -3.14159</entry></row>
          <row><entry><code>atan2pi(1.0f, 0.0f)</code></entry><entry>0.5</entry></row>
          <row><entry><code>atan2pi(INFINITY, -INFINITY)</code></entry><entry>0.75</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void to_polar(__global float2 *points)
{
    size_t i = get_global_id(0);
    float2 p = points[i];
    points[i] = (float2)(length(p), atan2(p.y, p.x));
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>atan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>hypot</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
