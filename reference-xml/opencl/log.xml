<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>log</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>log</refname>
    <refname>log2</refname>
    <refname>log10</refname>
    <refname>log1p</refname>
    <refname>half_log</refname>
    <refname>half_log2</refname>
    <refname>half_log10</refname>
    <refname>native_log</refname>
    <refname>native_log2</refname>
    <refname>native_log10</refname>
    <refpurpose>Logarithms in base e, 2 and 10</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>log</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>log2</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>log10</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>log1p</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>half_log</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>half_log2</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>half_log10</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>native_log</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>native_log2</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>native_log10</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>A positive number. Zero gives $-\infty$ and a negative number gives NaN. For
            <function>log1p</function> that boundary lies at -1.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>log</function></term>
        <listitem>
          <para>Computes the natural logarithm $\ln x$. The error is at most 3 ulp.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>log2</function></term>
        <listitem>
          <para>Computes the binary logarithm $\log_2 x$. The error is at most 3 ulp.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>log10</function></term>
        <listitem>
          <para>Computes the decimal logarithm $\log_{10} x$. The error is at most 3 ulp.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>log1p</function></term>
        <listitem>
          <para>Computes $\ln(1 + x)$ without forming the sum, which would round a small
            <parameter>x</parameter> away. The error is at most 2 ulp.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>half_log</function></term>
        <listitem>
          <para>Computes $\ln x$ at low precision.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>half_log2</function></term>
        <listitem>
          <para>Computes $\log_2 x$ at low precision.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>half_log10</function></term>
        <listitem>
          <para>Computes $\log_{10} x$ at low precision.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>native_log</function></term>
        <listitem>
          <para>Computes $\ln x$ with the device's own fast approximation.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>native_log2</function></term>
        <listitem>
          <para>Computes $\log_2 x$ with the device's own fast approximation.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>native_log10</function></term>
        <listitem>
          <para>Computes $\log_{10} x$ with the device's own fast approximation.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-float.xml"/>
    <xi:include href="include/gentypef.xml"/>
    <xi:include href="include/fast-variants.xml"/>
    <warning>
      <para><code>(int)log2(x)</code> can be off by one at or near a power of two.
        <citerefentry><refentrytitle>ilogb</refentrytitle></citerefentry> and
        <citerefentry><refentrytitle>clz</refentrytitle></citerefentry> give exact answers.</para>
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
          <row><entry><code>log(1.0f)</code></entry><entry>+0.0</entry></row>
          <row><entry><code>log(0.0f)</code></entry><entry>-∞</entry></row>
          <row><entry><code>log(-1.0f)</code></entry><entry>NaN</entry></row>
          <row><entry><code>log2(8.0f)</code></entry><entry>≈ 3</entry></row>
          <row><entry><code>log10(1000.0f)</code></entry><entry>≈ 3</entry></row>
          <row><entry><code>log1p(1e-10f)</code></entry><entry>≈ 1e-10</entry></row>
          <row><entry><code>log1p(-1.0f)</code></entry><entry>-∞</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void to_decibels(__global float *power)
{
    size_t i = get_global_id(0);
    power[i] = 10.0f * log10(fmax(power[i], FLT_MIN));  // Silence stays finite.
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>exp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ilogb</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
