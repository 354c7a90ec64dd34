<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>max</refentrytitle>
    <refmiscinfo class="manual">Common functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>max</refname>
    <refname>min</refname>
    <refpurpose>Larger or smaller of two values</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>max</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>max</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>sgentype</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>min</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>min</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>sgentype</type> <parameter>y</parameter></paramdef>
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
          <para>Integers or finite floating-point numbers. A scalar <parameter>y</parameter>
            competes with every component of <parameter>x</parameter>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>max</function></term>
        <listitem>
          <para>Returns the maximum of two values: <parameter>y</parameter> when $x &lt; y$, and
            otherwise <parameter>x</parameter>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>min</function></term>
        <listitem>
          <para>Returns the minimum of two values: <parameter>y</parameter> when $y &lt; x$, and
            otherwise <parameter>x</parameter>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-all.xml"/>
    <xi:include href="include/sgentype.xml"/>
    <warning>
      <para>For infinities and NaN the result is undefined. That includes a running minimum started
        at <constant>INFINITY</constant>: use
        <citerefentry><refentrytitle>fmax</refentrytitle></citerefentry> and <code>fmin</code>
        there.</para>
    </warning>
    <note>
      <para>Mixed types are not converted for you. <code>min(get_global_id(0), 10)</code> is
        ambiguous until one side is cast.</para>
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
          <row><entry><code>max(-3, 2)</code></entry><entry>2</entry></row>
          <row><entry><code>min((int4)(1, 5, 3, 9), 4)</code></entry><entry>(1, 4, 3, 4)</entry></row>
          <row><entry><code>max(0.5f, 0.25f)</code></entry><entry>0.5</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// The end of this work-item's share of an array.
uint chunk_end(uint chunk, uint count)
{
    return min((uint)(get_global_id(0) + 1) * chunk, count);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>fmax</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>clamp</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>atomic_min</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
