<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>pow</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>pow</refname>
    <refname>powr</refname>
    <refname>pown</refname>
    <refname>half_powr</refname>
    <refname>native_powr</refname>
    <refpurpose>Raise a number to a power</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>pow</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>powr</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float</type> <function>pown</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef><type>int</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double</type> <function>pown</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef><type>int</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>pown</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>int<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double<replaceable>n</replaceable></type> <function>pown</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>int<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>half_powr</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentypef</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentypef</type> <function>native_powr</function></funcdef>
        <paramdef><type>gentypef</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentypef</type> <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The base.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The exponent.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>pow</function></term>
        <listitem>
          <para>Computes the power $x^y$. A finite negative base needs a whole exponent, or the
            result is NaN. A base of 1 or an exponent of 0 gives 1, even if the other argument is
            NaN.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>pown</function></term>
        <listitem>
          <para>Computes $x^y$ for an exponent of integer type. Any base is allowed, and exponent 0
            always gives 1.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>powr</function></term>
        <listitem>
          <para>Computes $x^y$ as $e^{y \ln x}$, for $x \ge 0$. A negative base gives NaN, and so do
            $0^0$, $\infty^0$ and $1^{\infty}$.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>half_powr</function></term>
        <listitem>
          <para>Computes $x^y$ for $x \ge 0$ at low precision.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>native_powr</function></term>
        <listitem>
          <para>Computes $x^y$ for $x \ge 0$ with the device's own fast approximation.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para>The first three are within 16 ulp.</para>
    <xi:include href="include/gentype-float.xml"/>
    <xi:include href="include/gentypef.xml"/>
    <xi:include href="include/fast-variants.xml"/>
    <warning>
      <para>Even a small whole power need not be exact, so <code>x * x</code> is a better square
        than <code>pow(x, 2.0f)</code>. For roots of negative numbers use
        <citerefentry><refentrytitle>cbrt</refentrytitle></citerefentry> or
        <citerefentry><refentrytitle>rootn</refentrytitle></citerefentry>.</para>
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
          <row><entry><code>pow(-2.0f, 3.0f)</code></entry><entry>≈ -8</entry></row>
          <row><entry><code>pow(-8.0f, 1.0f / 3.0f)</code></entry><entry>NaN</entry></row>
          <row><entry><code>pow(0.0f, 0.0f)</code></entry><entry>1</entry></row>
          <row><entry><code>pow(1.0f, NAN)</code></entry><entry>1</entry></row>
          <row><entry><code>pown(-0.0f, -1)</code></entry><entry>-∞</entry></row>
          <row><entry><code>pown(NAN, 0)</code></entry><entry>1</entry></row>
          <row><entry><code>powr(0.0f, 0.0f)</code></entry><entry>NaN</entry></row>
          <row><entry><code>powr(-2.0f, 2.0f)</code></entry><entry>NaN</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float srgb_to_linear(float c)
{
    return c &lt;= 0.04045f ? c / 12.92f : powr((c + 0.055f) / 1.055f, 2.4f);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>exp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>rootn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sqrt</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
