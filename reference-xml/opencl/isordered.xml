<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>isordered</refentrytitle>
    <refmiscinfo class="manual">Relational functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>isordered</refname>
    <refname>isunordered</refname>
    <refpurpose>Test a pair of numbers for NaN</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>int</type> <function>isordered</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef><type>float</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>isordered</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef><type>double</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int<replaceable>n</replaceable></type> <function>isordered</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>long<replaceable>n</replaceable></type> <function>isordered</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>isunordered</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef><type>float</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>isunordered</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef><type>double</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int<replaceable>n</replaceable></type> <function>isunordered</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>long<replaceable>n</replaceable></type> <function>isunordered</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>x</parameter></term>
        <term><parameter>y</parameter></term>
        <listitem>
          <para>Any values.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>isordered</function></term>
        <listitem>
          <para>Tests that neither argument is NaN, so that one of less, equal and greater must
            hold.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>isunordered</function></term>
        <listitem>
          <para>Tests whether at least one argument is NaN.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para>Neither says anything about which argument is larger.</para>
    <xi:include href="include/truth-values.xml"/>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry></row>
        </thead>
        <tbody>
          <row><entry><code>isordered(2.0f, 1.0f)</code></entry><entry>1</entry></row>
          <row><entry><code>isordered(INFINITY, 1.0f)</code></entry><entry>1</entry></row>
          <row>
            <entry><code>isunordered((float2)(NAN, 1.0f), (float2)(1.0f, 1.0f))</code></entry>
            <entry>(-1, 0)</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// A maximum that passes NaN on, where fmax would drop it.
float strict_max(float a, float b)
{
    return isunordered(a, b) ? NAN : fmax(a, b);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>isnan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>isequal</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
