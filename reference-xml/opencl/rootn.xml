<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>rootn</refentrytitle>
    <refmiscinfo class="manual">Math functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>rootn</refname>
    <refpurpose>Root of integer degree</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>float</type> <function>rootn</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef><type>int</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double</type> <function>rootn</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef><type>int</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>rootn</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>int<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>double<replaceable>n</replaceable></type> <function>rootn</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>int<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <listitem>
          <para>The number under the root. It may be negative when <parameter>y</parameter> is odd;
            with an even <parameter>y</parameter> that gives NaN.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>The degree. A negative degree gives the reciprocal of the root, and zero gives
            NaN.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Computes $x^{1/y}$ within 16 ulp.</para>
    <note>
      <para><citerefentry><refentrytitle>sqrt</refentrytitle></citerefentry>,
        <citerefentry><refentrytitle>rsqrt</refentrytitle></citerefentry> and
        <citerefentry><refentrytitle>cbrt</refentrytitle></citerefentry> cover degrees 2, -2 and 3
        with much tighter error limits.</para>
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
          <row><entry><code>rootn(-32.0f, 5)</code></entry><entry>≈ -2</entry></row>
          <row><entry><code>rootn(16.0f, -4)</code></entry><entry>≈ 0.5</entry></row>
          <row><entry><code>rootn(-16.0f, 4)</code></entry><entry>NaN</entry></row>
          <row><entry><code>rootn(2.0f, 0)</code></entry><entry>NaN</entry></row>
          <row><entry><code>rootn(0.0f, -2)</code></entry><entry>+∞</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float growth_per_year(float first, float last, int years)
{
    return rootn(last / first, years) - 1.0f;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>pow</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>cbrt</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
