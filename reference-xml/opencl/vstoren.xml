<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>vstoren</refentrytitle>
    <refmiscinfo class="manual">Vector loads, stores and shuffles</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>vstore<replaceable>n</replaceable></refname>
    <refpurpose>Write a vector into an array of scalars</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__global <type>gentype</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__local <type>gentype</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__private <type>gentype</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The vector to write.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>Where to write it, counted in vectors of <replaceable>n</replaceable>
            elements.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>The array. It need only be aligned for one element.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Writes the components to the <replaceable>n</replaceable> consecutive elements that begin
      at <code>p[offset * <replaceable>n</replaceable>]</code>.</para>
    <para><code>vstore3</code> writes exactly three elements. An assignment through a
      <type>float3</type> pointer covers 16 bytes, and can overwrite the element after them.</para>
    <xi:include href="include/gentype-scalar.xml"/>
    <warning>
      <para>All <replaceable>n</replaceable> elements must lie inside the buffer. If its length is
        not a multiple of <replaceable>n</replaceable>, write the last few one by one.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void pack(__global const float4 *points, __global float *xyz)
{
    size_t i = get_global_id(0);
    vstore3(points[i].xyz, i, xyz);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>vloadn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>vstore_half</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
