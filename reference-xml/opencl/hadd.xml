<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>hadd</refentrytitle>
    <refmiscinfo class="manual">Integer functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>hadd</refname>
    <refname>rhadd</refname>
    <refpurpose>Average of two integers, without overflow</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>gentype</type> <function>hadd</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>gentype</type> <function>rhadd</function></funcdef>
        <paramdef><type>gentype</type> <parameter>x</parameter></paramdef>
        <paramdef><type>gentype</type> <parameter>y</parameter></paramdef>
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
          <para>Any integers, of the same type. Their sum need not fit in it.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>hadd</function></term>
        <listitem>
          <para>Computes the average of two integers rounded down,
            $\lfloor (x + y) / 2 \rfloor$.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>rhadd</function></term>
        <listitem>
          <para>Computes the average of two integers rounded up,
            $\lfloor (x + y + 1) / 2 \rfloor$.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-integer.xml"/>
    <warning>
      <para>The h stands for halving; this is not the horizontal add of SSE. It rounds toward
        $-\infty$, so for a negative odd sum it differs from <code>(x + y) / 2</code>.</para>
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
          <row><entry><code>hadd(1, 2)</code></entry><entry>1</entry></row>
          <row><entry><code>rhadd(1, 2)</code></entry><entry>2</entry></row>
          <row><entry><code>hadd(-1, -2)</code></entry><entry>-2</entry></row>
          <row><entry><code>hadd(INT_MAX, INT_MAX)</code></entry><entry>2147483647</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void blend(__global uchar16 *frame, __global const uchar16 *previous)
{
    size_t i = get_global_id(0);
    frame[i] = rhadd(frame[i], previous[i]);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>add_sat</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mix</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
