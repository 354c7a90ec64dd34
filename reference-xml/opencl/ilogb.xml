<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>ilogb</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>ilogb</refname>
    <refname>logb</refname>
    <refpurpose>Binary exponent of a number</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>int</type> <function>ilogb</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>ilogb</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int<replaceable>n</replaceable></type> <function>ilogb</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int<replaceable>n</replaceable></type> <function>ilogb</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>logb</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>Any value. Its sign is ignored.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>ilogb</function></term>
        <listitem>
          <para>Returns the binary exponent $\lfloor \log_2 |x| \rfloor$ as an integer, exactly.
            Infinity gives <constant>INT_MAX</constant>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>logb</function></term>
        <listitem>
          <para>Returns the binary exponent $\lfloor \log_2 |x| \rfloor$ as a floating-point number,
            exactly. Zero gives $-\infty$ and either infinity gives $+\infty$.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-float.xml"/>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Constant</entry><entry>Meaning</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><constant>FP_ILOGB0</constant></entry>
            <entry>What <function>ilogb</function> returns for zero: either
              <constant>INT_MIN</constant> or <code>-INT_MAX</code>.</entry>
          </row>
          <row>
            <entry><constant>FP_ILOGBNAN</constant></entry>
            <entry>What <function>ilogb</function> returns for NaN: either
              <constant>INT_MAX</constant> or <constant>INT_MIN</constant>.</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <warning>
      <para>Those results sit at the ends of the integer range, so arithmetic on them overflows.
        Deal with zero first.</para>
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
          <row><entry><code>ilogb(10.0f)</code></entry><entry>3</entry></row>
          <row><entry><code>ilogb(0.75f)</code></entry><entry>-1</entry></row>
          <row><entry><code>ilogb(0.0f) == FP_ILOGB0</code></entry><entry>1</entry></row>
          <row><entry><code>ilogb(INFINITY)</code></entry><entry>2147483647</entry></row>
          <row><entry><code>logb(-8.0f)</code></entry><entry>3</entry></row>
          <row><entry><code>logb(0.0f)</code></entry><entry>-∞</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">int mip_level(float texels_per_pixel)
{
    return ilogb(fmax(texels_per_pixel, 1.0f));
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>frexp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>log</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>clz</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
