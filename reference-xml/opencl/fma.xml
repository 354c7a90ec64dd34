<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>fma</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>fma</refname>
    <refname>mad</refname>
    <refpurpose>Multiply and add, exactly or quickly</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>fma</function></funcdef>
        <paramdef><type>gentype</type> <parameter>a</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>b</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>c</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>mad</function></funcdef>
        <paramdef><type>gentype</type> <parameter>a</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>b</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>c</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>a</parameter></term>
        <term><parameter>b</parameter></term>
        <listitem>
          <para>The factors. Zero times infinity gives NaN.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>c</parameter></term>
        <listitem>
          <para>The addend.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>fma</function></term>
        <listitem>
          <para>Computes the fused multiply-add $a b + c$, rounding only once, at the end. Every
            device gives the same result, subnormals aside.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>mad</function></term>
        <listitem>
          <para>Computes $a b + c$ in whichever way the device finds fastest. OpenCL 1.2 promises
            nothing about how the product is rounded; the current full profile allows
            either <function>fma</function> or a correctly rounded multiply and add.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-float.xml"/>
    <warning>
      <para>A device without the instruction must emulate <function>fma</function>, which is slow.
        <constant>FP_FAST_FMAF</constant> is defined where the <type>float</type> form is
        fast.</para>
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
          <row><entry><code>fma(2.0f, 3.0f, 1.0f)</code></entry><entry>7</entry><entry></entry></row>
          <row>
            <entry><code>fma(0.1f, 10.0f, -1.0f)</code></entry>
            <entry>≈ 1.49e-8</entry>
            <entry>A rounded product would leave 0.</entry>
          </row>
          <row><entry><code>fma(0.0f, INFINITY, 1.0f)</code></entry><entry>NaN</entry><entry></entry></row>
          <row><entry><code>mad(2.0f, 3.0f, 1.0f)</code></entry><entry>≈ 7</entry><entry></entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// The rounded product, and the part that rounding lost.
float2 two_product(float a, float b)
{
    float product = a * b;
    return (float2)(product, fma(a, b, -product));
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>pragmas</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mad24</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mad_sat</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
