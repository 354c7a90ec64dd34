<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>ldexp</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>ldexp</refname>
    <refpurpose>Multiply by a power of two</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>float</type> <function>ldexp</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef><type>int</type> <parameter>k</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>ldexp</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>int<replaceable>n</replaceable></type> <parameter>k</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>ldexp</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>int</type> <parameter>k</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double</type> <function>ldexp</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef><type>int</type> <parameter>k</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double<replaceable>n</replaceable></type> <function>ldexp</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>int<replaceable>n</replaceable></type> <parameter>k</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double<replaceable>n</replaceable></type> <function>ldexp</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>int</type> <parameter>k</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The number to scale. Zeros and infinities come back unchanged.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>k</parameter></term>
        <listitem>
          <para>The power of two, which may be negative. A scalar applies to every component.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Computes $x \cdot 2^k$. Only the exponent changes, so the result is exact unless it
      overflows or falls among the subnormals.</para>
    <note>
      <para>Unlike <code>x * (1 &lt;&lt; k)</code> or <code>x * exp2((float)k)</code>, it works when
        $2^k$ alone would be out of range.</para>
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
          <row><entry><code>ldexp(3.0f, 4)</code></entry><entry>48</entry></row>
          <row><entry><code>ldexp(1.0f, 128)</code></entry><entry>+∞</entry></row>
          <row><entry><code>ldexp(0x1p-100f, 200)</code></entry><entry>≈ 1.2677e30</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// Turns 32 random bits into a number in [0, 1).
float unit_interval(uint bits)
{
    return ldexp((float)(bits &gt;&gt; 8), -24);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>frexp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>exp</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
