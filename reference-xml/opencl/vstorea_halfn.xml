<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>vstorea_halfn</refentrytitle>
    <refmiscinfo class="manual">Vector loads, stores and shuffles</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>vstorea_half<replaceable>n</replaceable></refname>
    <refname>vstorea_half<replaceable>n</replaceable>_rte</refname>
    <refname>vstorea_half<replaceable>n</replaceable>_rtz</refname>
    <refname>vstorea_half<replaceable>n</replaceable>_rtp</refname>
    <refname>vstorea_half<replaceable>n</replaceable>_rtn</refname>
    <refpurpose>Round a vector to half precision and write it to an aligned address</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>void</type> <function>vstorea_half<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__global <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstorea_half<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__local <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstorea_half<replaceable>n</replaceable></function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__private <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstorea_half<replaceable>n</replaceable>_rte</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__global <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstorea_half<replaceable>n</replaceable>_rte</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__local <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstorea_half<replaceable>n</replaceable>_rte</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__private <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstorea_half<replaceable>n</replaceable>_rtz</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__global <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstorea_half<replaceable>n</replaceable>_rtz</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__local <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstorea_half<replaceable>n</replaceable>_rtz</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__private <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstorea_half<replaceable>n</replaceable>_rtp</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__global <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstorea_half<replaceable>n</replaceable>_rtp</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__local <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstorea_half<replaceable>n</replaceable>_rtp</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__private <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstorea_half<replaceable>n</replaceable>_rtn</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__global <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstorea_half<replaceable>n</replaceable>_rtn</function></funcdef>
        <paramdef><type>gentype<replaceable>n</replaceable></type> <parameter>data</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>offset</parameter></paramdef>
        <paramdef>__local <type>half</type> *<parameter>p</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>vstorea_half<replaceable>n</replaceable>_rtn</function></funcdef>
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
          <para>The vector to round and write.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>offset</parameter></term>
        <listitem>
          <para>Where to write it, counted in vectors.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>An array of <type>half</type>, aligned to the size of the stored vector: 8 bytes for
            four components.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>vstorea_half<replaceable>n</replaceable></function></term>
        <listitem>
          <para>Rounds a vector to the nearest <type>half</type> values and writes them to an
            aligned address. They begin at
            <code>p[offset * <replaceable>n</replaceable>]</code>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>vstorea_half<replaceable>n</replaceable>_rte</function></term>
        <listitem>
          <para>Writes an aligned vector of <type>half</type>, rounding to nearest with ties to
            even. This is also the default.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>vstorea_half<replaceable>n</replaceable>_rtz</function></term>
        <listitem>
          <para>Writes an aligned vector of <type>half</type>, rounding toward zero.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>vstorea_half<replaceable>n</replaceable>_rtp</function></term>
        <listitem>
          <para>Writes an aligned vector of <type>half</type>, rounding up.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>vstorea_half<replaceable>n</replaceable>_rtn</function></term>
        <listitem>
          <para>Writes an aligned vector of <type>half</type>, rounding down.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para>The values are those that
      <citerefentry><refentrytitle>vstore_half</refentrytitle></citerefentry> would write. The
      promise of alignment lets the device use one wide store.</para>
    <para><type>gentype</type> is <type>float</type> or <type>double</type>.</para>
    <warning>
      <para><code>vstorea_half3</code> steps by four elements and needs 8-byte alignment, so its
        layout differs from that of <code>vstore_half3</code>.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void compress(__global const float4 *in, __global half *out)
{
    size_t i = get_global_id(0);
    vstorea_half4(in[i], i, out);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>vload_half</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>vstore_half</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
