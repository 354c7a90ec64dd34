<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>vstore_half</refentrytitle>
    <refmiscinfo class="manual">Vector loads, stores and shuffles</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>vstore_half</refname>
    <refname>vstore_half_rte</refname>
    <refname>vstore_half_rtz</refname>
    <refname>vstore_half_rtp</refname>
    <refname>vstore_half_rtn</refname>
    <refname>vstore_half<replaceable>n</replaceable></refname>
    <refname>vstore_half<replaceable>n</replaceable>_rte</refname>
    <refname>vstore_half<replaceable>n</replaceable>_rtz</refname>
    <refname>vstore_half<replaceable>n</replaceable>_rtp</refname>
    <refname>vstore_half<replaceable>n</replaceable>_rtn</refname>
    <refpurpose>Round numbers to half precision and write them</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half</function></funcdef>
        <paramdef><type>gentype</type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__global <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half</function></funcdef>
        <paramdef><type>gentype</type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__local <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half</function></funcdef>
        <paramdef><type>gentype</type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__private <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half_rte</function></funcdef>
        <paramdef><type>gentype</type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__global <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half_rte</function></funcdef>
        <paramdef><type>gentype</type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__local <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half_rte</function></funcdef>
        <paramdef><type>gentype</type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__private <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half_rtz</function></funcdef>
        <paramdef><type>gentype</type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__global <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half_rtz</function></funcdef>
        <paramdef><type>gentype</type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__local <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half_rtz</function></funcdef>
        <paramdef><type>gentype</type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__private <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half_rtp</function></funcdef>
        <paramdef><type>gentype</type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__global <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half_rtp</function></funcdef>
        <paramdef><type>gentype</type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__local <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half_rtp</function></funcdef>
        <paramdef><type>gentype</type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__private <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half_rtn</function></funcdef>
        <paramdef><type>gentype</type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__global <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half_rtn</function></funcdef>
        <paramdef><type>gentype</type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__local <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half_rtn</function></funcdef>
        <paramdef><type>gentype</type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__private <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__global <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__local <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__private <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half<replaceable>n</replaceable>_rte</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__global <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half<replaceable>n</replaceable>_rte</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__local <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half<replaceable>n</replaceable>_rte</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__private <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half<replaceable>n</replaceable>_rtz</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__global <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half<replaceable>n</replaceable>_rtz</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__local <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half<replaceable>n</replaceable>_rtz</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__private <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half<replaceable>n</replaceable>_rtp</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__global <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half<replaceable>n</replaceable>_rtp</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__local <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half<replaceable>n</replaceable>_rtp</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__private <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half<replaceable>n</replaceable>_rtn</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__global <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half<replaceable>n</replaceable>_rtn</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__local <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstore_half<replaceable>n</replaceable>_rtn</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__private <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>data</parameter></term>
        <listitem>
          <para>The value to round and write.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>Where to write it, counted in scalars or vectors to match
            <parameter>data</parameter>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>An array of <type>half</type>, aligned to 2 bytes.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>vstore_half</function></term>
        <listitem>
          <para>Rounds a number to the nearest <type>half</type> and writes it to
            <code>p[offset]</code>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>vstore_half_rte</function></term>
        <listitem>
          <para>Writes a number as <type>half</type>, rounding to nearest with ties to even. This is
            also the default.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>vstore_half_rtz</function></term>
        <listitem>
          <para>Writes a number as <type>half</type>, rounding toward zero. A finite value never
            becomes infinite.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>vstore_half_rtp</function></term>
        <listitem>
          <para>Writes a number as <type>half</type>, rounding up.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>vstore_half_rtn</function></term>
        <listitem>
          <para>Writes a number as <type>half</type>, rounding down.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>vstore_half<replaceable>n</replaceable></function></term>
        <listitem>
          <para>Rounds a vector to the nearest <type>half</type> values and writes them
            consecutively. They begin at
            <code>p[offset * <replaceable>n</replaceable>]</code>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>vstore_half<replaceable>n</replaceable>_rte</function></term>
        <listitem>
          <para>Writes a vector as <type>half</type> values, rounding to nearest with ties to
            even.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>vstore_half<replaceable>n</replaceable>_rtz</function></term>
        <listitem>
          <para>Writes a vector as <type>half</type> values, rounding toward zero.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>vstore_half<replaceable>n</replaceable>_rtp</function></term>
        <listitem>
          <para>Writes a vector as <type>half</type> values, rounding up.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>vstore_half<replaceable>n</replaceable>_rtn</function></term>
        <listitem>
          <para>Writes a vector as <type>half</type> values, rounding down.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para>No extension is needed.</para>
    <para><type>gentype</type> is <type>float</type> or <type>double</type>.</para>
    <warning>
      <para>With the default rounding, magnitudes from 65520 up become infinite, and 2049 is stored
        as 2048. Scale or clamp the data first.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// Rounding outward keeps the stored interval around the true one.
__kernel void store_bounds(__global const float2 *bounds, __global half *out)
{
    size_t i = get_global_id(0);
    vstore_half_rtn(bounds[i].x, 2 * i, out);
    vstore_half_rtp(bounds[i].y, 2 * i + 1, out);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>vload_half</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>vstorea_halfn</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>half</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
