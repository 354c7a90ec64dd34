<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>frexp</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>frexp</refname>
    <refpurpose>Split a number into significand and power of two</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>float</type> <function>frexp</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef>__global <type>int</type> *<parameter>exp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float</type> <function>frexp</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef>__local <type>int</type> *<parameter>exp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float</type> <function>frexp</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef>__private <type>int</type> *<parameter>exp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>frexp</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef>__global <type>int<replaceable>n</replaceable></type> *<parameter>exp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>frexp</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef>__local <type>int<replaceable>n</replaceable></type> *<parameter>exp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>frexp</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef>__private <type>int<replaceable>n</replaceable></type> *<parameter>exp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double</type> <function>frexp</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef>__global <type>int</type> *<parameter>exp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double</type> <function>frexp</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef>__local <type>int</type> *<parameter>exp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double</type> <function>frexp</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef>__private <type>int</type> *<parameter>exp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double<replaceable>n</replaceable></type> <function>frexp</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef>__global <type>int<replaceable>n</replaceable></type> *<parameter>exp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double<replaceable>n</replaceable></type> <function>frexp</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef>__local <type>int<replaceable>n</replaceable></type> *<parameter>exp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double<replaceable>n</replaceable></type> <function>frexp</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef>__private <type>int<replaceable>n</replaceable></type> *<parameter>exp</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The number to split. Zero, infinity and NaN are returned as they are, with exponent
            0.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>exp</parameter></term>
        <listitem>
          <para>Receives the exponent $e$.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Finds $m$ and $e$ such that $x = m \cdot 2^e$ exactly, with $0.5 \le |m| &lt; 1$, and
      returns $m$. <citerefentry><refentrytitle>ldexp</refentrytitle></citerefentry> puts them back
      together.</para>
    <warning>
      <para>The significand is below 1, so the exponent is one more than the one
        <citerefentry><refentrytitle>ilogb</refentrytitle></citerefentry> reports.</para>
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
            <entry><code>frexp(8.0f, &amp;i)</code></entry>
            <entry>0.5</entry>
            <entry><code>i</code> is 4</entry>
          </row>
          <row>
            <entry><code>frexp(-3.0f, &amp;i)</code></entry>
            <entry>-0.75</entry>
            <entry><code>i</code> is 2</entry>
          </row>
          <row>
            <entry><code>frexp(0.0f, &amp;i)</code></entry>
            <entry>+0.0</entry>
            <entry><code>i</code> is 0</entry>
          </row>
          <row>
            <entry><code>frexp(INFINITY, &amp;i)</code></entry>
            <entry>+∞</entry>
            <entry><code>i</code> is 0</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// Multiplies many factors without overflow. The product is the result times 2^*exponent.
float long_product(__global const float *factors, int count, int *exponent)
{
    float product = 1.0f;
    *exponent = 0;
    for (int i = 0; i &lt; count; i++) {
        int e;
        product = frexp(product * factors[i], &amp;e);
        *exponent += e;
    }
    return product;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>ldexp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ilogb</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
