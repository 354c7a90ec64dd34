<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>exp</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>exp</refname>
    <refname>exp2</refname>
    <refname>exp10</refname>
    <refname>expm1</refname>
    <refname>half_exp</refname>
    <refname>half_exp2</refname>
    <refname>half_exp10</refname>
    <refname>native_exp</refname>
    <refname>native_exp2</refname>
    <refname>native_exp10</refname>
    <refpurpose>Exponentials in base e, 2 and 10</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>exp</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>exp2</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>exp10</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>expm1</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>half_exp</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>half_exp2</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>half_exp10</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>native_exp</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>native_exp2</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>native_exp10</function></funcdef>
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
          <para>The exponent, any real number.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>exp</function></term>
        <listitem>
          <para>Computes the natural exponential $e^x$. It overflows above about 88.7 in
            <type>float</type> and 709.8 in <type>double</type>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>exp2</function></term>
        <listitem>
          <para>Computes the power of two $2^x$. A <type>float</type> result overflows from 128
            up.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>exp10</function></term>
        <listitem>
          <para>Computes the power of ten $10^x$. A <type>float</type> result overflows above about
            38.5.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>expm1</function></term>
        <listitem>
          <para>Computes $e^x - 1$, keeping full precision near zero, where <code>exp(x) - 1</code>
            cancels.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>half_exp</function></term>
        <listitem>
          <para>Computes $e^x$ at low precision.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>half_exp2</function></term>
        <listitem>
          <para>Computes $2^x$ at low precision.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>half_exp10</function></term>
        <listitem>
          <para>Computes $10^x$ at low precision.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>native_exp</function></term>
        <listitem>
          <para>Computes $e^x$ with the device's own fast approximation.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>native_exp2</function></term>
        <listitem>
          <para>Computes $2^x$ with the device's own fast approximation.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>native_exp10</function></term>
        <listitem>
          <para>Computes $10^x$ with the device's own fast approximation.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para>The first four are within 3 ulp.</para>
    <xi:include href="include/gentype-float.xml"/>
    <xi:include href="include/gentypef.xml"/>
    <xi:include href="include/fast-variants.xml"/>
    <warning>
      <para>A ratio of exponentials becomes infinity over infinity, a NaN, long before the ratio
        itself is large. Subtract the largest exponent from all of them first.</para>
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
          <row><entry><code>exp(0.0f)</code></entry><entry>1</entry><entry></entry></row>
          <row><entry><code>exp(-INFINITY)</code></entry><entry>+0.0</entry><entry></entry></row>
          <row><entry><code>exp(89.0f)</code></entry><entry>+∞</entry><entry></entry></row>
          <row><entry><code>exp2(10.0f)</code></entry><entry>≈ 1024</entry><entry></entry></row>
          <row><entry><code>exp10(-2.0f)</code></entry><entry>≈ 0.01</entry><entry></entry></row>
          <row>
            <entry><code>expm1(1e-10f)</code></entry>
            <entry>≈ 1e-10</entry>
            <entry><code>exp(1e-10f) - 1</code> loses all of it.</entry>
          </row>
          <row><entry><code>expm1(-INFINITY)</code></entry><entry>-1</entry><entry></entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float4 softmax(float4 v)
{
    float top = fmax(fmax(v.x, v.y), fmax(v.z, v.w));
    float4 e = exp(v - top);
    return e / (e.x + e.y + e.z + e.w);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>log</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>pow</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>ldexp</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
