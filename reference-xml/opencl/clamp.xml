<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>clamp</refentrytitle>
    <refmiscinfo class="manual">Common functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>clamp</refname>
    <refpurpose>Limit a value to a range</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>clamp</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>minval</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>maxval</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>clamp</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>sgentype</type> <parameter>minval</parameter></paramdef>
        <paramdef><type>sgentype</type> <parameter>maxval</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The integer or floating-point value to limit.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>minval</parameter></term>
        <term><parameter>maxval</parameter></term>
        <listitem>
          <para>The ends of the range, both included. Scalars apply to every component.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Computes $\min(\max(x, minval), maxval)$. The floating-point forms follow
      <citerefentry><refentrytitle>fmax</refentrytitle></citerefentry> and <code>fmin</code>, so a
      NaN in <parameter>x</parameter> comes out as <parameter>minval</parameter>.</para>
    <xi:include href="include/gentype-all.xml"/>
    <xi:include href="include/sgentype.xml"/>
    <warning>
      <para>The result is undefined if <parameter>minval</parameter> exceeds
        <parameter>maxval</parameter>. The types must agree too: for a <type>float</type>, write
        <code>clamp(x, 0.0f, 1.0f)</code>, since <code>clamp(x, 0, 1)</code> is ambiguous.</para>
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
          <row><entry><code>clamp(300, 0, 255)</code></entry><entry>255</entry></row>
          <row>
            <entry><code>clamp((float2)(-1.0f, 0.5f), 0.0f, 1.0f)</code></entry>
            <entry>(0, 0.5)</entry>
          </row>
          <row><entry><code>clamp(NAN, 0.0f, 1.0f)</code></entry><entry>0</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float pixel_or_edge(__global const float *pixels, int2 size, int2 at)
{
    at = clamp(at, (int2)(0), size - 1);
    return pixels[at.y * size.x + at.x];
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>max</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>smoothstep</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>add_sat</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
