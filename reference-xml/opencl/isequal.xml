<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>isequal</refentrytitle>
    <refmiscinfo class="manual">Relational functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>isequal</refname>
    <refname>isnotequal</refname>
    <refname>isgreater</refname>
    <refname>isgreaterequal</refname>
    <refname>isless</refname>
    <refname>islessequal</refname>
    <refname>islessgreater</refname>
    <refpurpose>Compare floating-point numbers</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>int</type> <function>isequal</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef><type>float</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>isequal</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef><type>double</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int<replaceable>n</replaceable></type> <function>isequal</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>long<replaceable>n</replaceable></type> <function>isequal</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>isnotequal</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef><type>float</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>isnotequal</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef><type>double</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int<replaceable>n</replaceable></type> <function>isnotequal</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>long<replaceable>n</replaceable></type> <function>isnotequal</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>isgreater</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef><type>float</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>isgreater</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef><type>double</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int<replaceable>n</replaceable></type> <function>isgreater</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>long<replaceable>n</replaceable></type> <function>isgreater</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>isgreaterequal</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef><type>float</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>isgreaterequal</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef><type>double</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int<replaceable>n</replaceable></type> <function>isgreaterequal</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>long<replaceable>n</replaceable></type> <function>isgreaterequal</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>isless</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef><type>float</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>isless</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef><type>double</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int<replaceable>n</replaceable></type> <function>isless</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>long<replaceable>n</replaceable></type> <function>isless</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>islessequal</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef><type>float</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>islessequal</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef><type>double</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int<replaceable>n</replaceable></type> <function>islessequal</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>long<replaceable>n</replaceable></type> <function>islessequal</function></funcdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>double<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>islessgreater</function></funcdef>
        <paramdef><type>float</type> <parameter>x</parameter></paramdef>
        <paramdef><type>float</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>islessgreater</function></funcdef>
        <paramdef><type>double</type> <parameter>x</parameter></paramdef>
        <paramdef><type>double</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int<replaceable>n</replaceable></type> <function>islessgreater</function></funcdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>x</parameter></paramdef>
        <paramdef><type>float<replaceable>n</replaceable></type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>long<replaceable>n</replaceable></type> <function>islessgreater</function></funcdef>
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
          <para>The numbers to compare. The two zeros count as equal. If either is NaN, only
            <function>isnotequal</function> is true.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>isequal</function></term>
        <listitem>
          <para>Tests whether two numbers are exactly equal, $x = y$.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>isnotequal</function></term>
        <listitem>
          <para>Tests whether two numbers differ, $x \ne y$, or either is NaN.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>isgreater</function></term>
        <listitem>
          <para>Tests whether the first number is greater, $x &gt; y$.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>isgreaterequal</function></term>
        <listitem>
          <para>Tests whether the first number is greater or equal, $x \ge y$.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>isless</function></term>
        <listitem>
          <para>Tests whether the first number is less, $x &lt; y$.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>islessequal</function></term>
        <listitem>
          <para>Tests whether the first number is less or equal, $x \le y$.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>islessgreater</function></term>
        <listitem>
          <para>Tests whether $x &lt; y$ or $x &gt; y$. This is inequality that is false for
            NaN.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para>The comparison operators give the same results, and accept integers too.</para>
    <xi:include href="include/truth-values.xml"/>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry><entry>Remark</entry></row>
        </thead>
        <tbody>
          <row><entry><code>isequal(0.0f, -0.0f)</code></entry><entry>1</entry><entry></entry></row>
          <row><entry><code>isequal(NAN, NAN)</code></entry><entry>0</entry><entry></entry></row>
          <row><entry><code>isnotequal(NAN, NAN)</code></entry><entry>1</entry><entry></entry></row>
          <row><entry><code>islessgreater(NAN, 1.0f)</code></entry><entry>0</entry><entry></entry></row>
          <row>
            <entry><code>isless((float2)(1, 3), (float2)(2, 2))</code></entry>
            <entry>(-1, 0)</entry>
            <entry></entry>
          </row>
          <row>
            <entry><code>isgreaterequal(NAN, 1.0f)</code></entry>
            <entry>0</entry>
            <entry>So this is not the opposite of <function>isless</function>.</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">bool in_box(float3 p, float3 low, float3 high)
{
    return all(isgreaterequal(p, low) &amp; islessequal(p, high));
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>isnan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>any</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>select</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>operators</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
