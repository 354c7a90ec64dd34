<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>tgamma</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>tgamma</refname>
    <refname>lgamma</refname>
    <refname>lgamma_r</refname>
    <refpurpose>Gamma function and its logarithm</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>tgamma</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>lgamma</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float</type> <function>lgamma_r</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef>__global <type>int</type> *<parameter>signp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float</type> <function>lgamma_r</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef>__local <type>int</type> *<parameter>signp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float</type> <function>lgamma_r</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef>__private <type>int</type> *<parameter>signp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>lgamma_r</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef>__global <type>int<replaceable>n</replaceable></type> *<parameter>signp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>lgamma_r</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef>__local <type>int<replaceable>n</replaceable></type> *<parameter>signp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>lgamma_r</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef>__private <type>int<replaceable>n</replaceable></type> *<parameter>signp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double</type> <function>lgamma_r</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef>__global <type>int</type> *<parameter>signp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double</type> <function>lgamma_r</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef>__local <type>int</type> *<parameter>signp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double</type> <function>lgamma_r</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef>__private <type>int</type> *<parameter>signp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double<replaceable>n</replaceable></type> <function>lgamma_r</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef>__global <type>int<replaceable>n</replaceable></type> *<parameter>signp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double<replaceable>n</replaceable></type> <function>lgamma_r</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef>__local <type>int<replaceable>n</replaceable></type> *<parameter>signp</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double<replaceable>n</replaceable></type> <function>lgamma_r</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef>__private <type>int<replaceable>n</replaceable></type> *<parameter>signp</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>Any real number except the poles, which are zero and the negative integers.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>signp</parameter></term>
        <listitem>
          <para>Receives 1 or -1, the sign of $\Gamma(x)$. At a pole the specification asks
            for 0, but do not rely on it.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>tgamma</function></term>
        <listitem>
          <para>Computes the gamma function $\Gamma(x)$, which extends the factorial:
            $\Gamma(k + 1) = k!$. The error is at most 16 ulp. Zero gives an infinity of the same
            sign, and a negative integer gives NaN.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>lgamma</function></term>
        <listitem>
          <para>Computes $\ln |\Gamma(x)|$, the logarithm of the gamma function's magnitude. It is
            $+\infty$ at the poles. No error limit is promised.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>lgamma_r</function></term>
        <listitem>
          <para>Computes $\ln |\Gamma(x)|$ and also reports the sign that the logarithm
            drops.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-float.xml"/>
    <warning>
      <para>A <type>float</type> cannot hold 35 factorial, so <function>tgamma</function> overflows
        just past 35. Combine large factorials as logarithms.</para>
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
          <row><entry><code>tgamma(5.0f)</code></entry><entry>≈ 24</entry><entry></entry></row>
          <row><entry><code>tgamma(0.5f)</code></entry><entry>≈ 1.77245</entry><entry></entry></row>
          <row><entry><code>tgamma(-0.0f)</code></entry><entry>-∞</entry><entry></entry></row>
          <row><entry><code>tgamma(-1.0f)</code></entry><entry>NaN</entry><entry></entry></row>
          <row><entry><code>tgamma(36.0f)</code></entry><entry>+∞</entry><entry></entry></row>
          <row><entry><code>lgamma(1.0f)</code></entry><entry>+0.0</entry><entry></entry></row>
          <row><entry><code>lgamma(-2.0f)</code></entry><entry>+∞</entry><entry></entry></row>
          <row>
            <entry><code>lgamma_r(-0.5f, &amp;i)</code></entry>
            <entry>≈ 1.2655</entry>
            <entry><code>i</code> is -1</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float log_binomial(float n, float k)
{
    return lgamma(n + 1.0f) - lgamma(k + 1.0f) - lgamma(n - k + 1.0f);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>erf</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>log</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
