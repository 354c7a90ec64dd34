<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>vload_half</refentrytitle>
    <refmiscinfo class="manual">Vector loads, stores and shuffles</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>vload_half</refname>
    <refname>vload_half<replaceable>n</replaceable></refname>
    <refname>vloada_half<replaceable>n</replaceable></refname>
    <refpurpose>Read half-precision numbers as float</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>float</type> <function>vload_half</function></funcdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>const __global <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float</type> <function>vload_half</function></funcdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>const __local <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float</type> <function>vload_half</function></funcdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>const __constant <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float</type> <function>vload_half</function></funcdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>const __private <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>vload_half<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>const __global <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>vload_half<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>const __local <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>vload_half<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>const __constant <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>vload_half<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>const __private <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>vloada_half<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>const __global <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>vloada_half<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>const __local <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>vloada_half<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>const __constant <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float<replaceable>n</replaceable></type> <function>vloada_half<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>const __private <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>Which value to read, counted in scalars or vectors to match the result.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>An array of <type>half</type>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>vload_half</function></term>
        <listitem>
          <para>Reads the half-precision number <code>p[offset]</code> and widens it to
            <type>float</type>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>vload_half<replaceable>n</replaceable></function></term>
        <listitem>
          <para>Reads consecutive half-precision numbers as a <type>float</type> vector. They begin
            at <code>p[offset * <replaceable>n</replaceable>]</code>, and need only 2-byte
            alignment.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>vloada_half<replaceable>n</replaceable></function></term>
        <listitem>
          <para>Reads an aligned vector of half-precision numbers as a <type>float</type> vector.
            The address must be a multiple of the stored vector's size, which can make it
            faster.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para>Widening is exact, and keeps infinities and NaN. No extension is needed.</para>
    <warning>
      <para><code>vload_half3</code> steps by three elements, but <code>vloada_half3</code> steps by
        four and needs 8-byte alignment. Read data with the kind of function that wrote it.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void expand(__global const half *in, __global float4 *out)
{
    size_t i = get_global_id(0);
    out[i] = vload_half4(i, in);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>vstore_half</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>half</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>vloadn</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
