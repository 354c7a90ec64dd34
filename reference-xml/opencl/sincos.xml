<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>sincos</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>sincos</refname>
    <refpurpose>Sine and cosine of one angle in a single call</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>sincos</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef>__global <type>gentype</type> *<parameter>cosval</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>sincos</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef>__local <type>gentype</type> *<parameter>cosval</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>sincos</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef>__private <type>gentype</type> *<parameter>cosval</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>An angle in radians. Infinity makes both results NaN.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>cosval</parameter></term>
        <listitem>
          <para>Receives the cosine.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Returns $\sin x$ and stores $\cos x$, each within 4 ulp. The two can share the work of
      reducing the angle, which separate calls may repeat.</para>
    <xi:include href="include/gentype-float.xml"/>
    <warning>
      <para>The sine is the return value. The <function>sincos</function> of glibc and of CUDA
        returns nothing and takes two pointers.</para>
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
          <row>
            <entry><code>sincos(0.0f, &amp;f)</code></entry>
            <entry>+0.0</entry>
            <entry><code>f</code> is 1</entry>
          </row>
          <row>
            <entry><code>sincos(1.0f, &amp;f)</code></entry>
            <entry>≈ 0.84147</entry>
            <entry><code>f</code> is ≈ 0.5403</entry>
          </row>
          <row>
            <entry><code>sincos(INFINITY, &amp;f)</code></entry>
            <entry>NaN</entry>
            <entry><code>f</code> is NaN</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float2 turn(float2 p, float angle)
{
    float c;
    float s = sincos(angle, &amp;c);
    return (float2)(c * p.x - s * p.y, s * p.x + c * p.y);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>sin</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cos</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
