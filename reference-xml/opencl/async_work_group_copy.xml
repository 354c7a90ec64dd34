<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>async_work_group_copy</refentrytitle>
    <refmiscinfo class="manual">Synchronisation and async copies</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>async_work_group_copy</refname>
    <refname>async_work_group_strided_copy</refname>
    <refpurpose>Copy between global and local memory in the background</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>event_t</type> <function>async_work_group_copy</function></funcdef>
        <paramdef>__local <type>gentype</type> *<parameter>dst</parameter></paramdef>
        <paramdef>const __global <type>gentype</type> *<parameter>src</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>num_gentypes</parameter></paramdef>
        <paramdef><type>event_t</type> <parameter>event</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>event_t</type> <function>async_work_group_copy</function></funcdef>
        <paramdef>__global <type>gentype</type> *<parameter>dst</parameter></paramdef>
        <paramdef>const __local <type>gentype</type> *<parameter>src</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>num_gentypes</parameter></paramdef>
        <paramdef><type>event_t</type> <parameter>event</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>event_t</type> <function>async_work_group_strided_copy</function></funcdef>
        <paramdef>__local <type>gentype</type> *<parameter>dst</parameter></paramdef>
        <paramdef>const __global <type>gentype</type> *<parameter>src</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>num_gentypes</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>stride</parameter></paramdef>
        <paramdef><type>event_t</type> <parameter>event</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>event_t</type> <function>async_work_group_strided_copy</function></funcdef>
        <paramdef>__global <type>gentype</type> *<parameter>dst</parameter></paramdef>
        <paramdef>const __local <type>gentype</type> *<parameter>src</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>num_gentypes</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>stride</parameter></paramdef>
        <paramdef><type>event_t</type> <parameter>event</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>dst</parameter></term>
        <term><parameter>src</parameter></term>
        <listitem>
          <para>Where to copy to and from. One is local and the other global.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>num_gentypes</parameter></term>
        <listitem>
          <para>How many elements, not bytes, the group copies in all. A three-component vector
            takes the room of four.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>stride</parameter></term>
        <listitem>
          <para>The step between elements on the global side, in elements. It must not be 0.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>event</parameter></term>
        <listitem>
          <para>0 for a new event, or the event of an earlier copy, which then covers both.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>async_work_group_copy</function></term>
        <listitem>
          <para>Starts one copy of consecutive elements on behalf of the whole work-group. It
            returns an event to pass to
            <citerefentry><refentrytitle>wait_group_events</refentrytitle></citerefentry>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>async_work_group_strided_copy</function></term>
        <listitem>
          <para>Starts a copy that gathers evenly spaced global elements into consecutive local
            ones, or scatters them back. One use is to fetch a column of a matrix.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <xi:include href="include/gentype-all.xml"/>
    <warning>
      <para>Every work-item in the group must make the call, with the same arguments. The copy does
        not wait for their earlier writes, so put a
        <citerefentry><refentrytitle>barrier</refentrytitle></citerefentry> before copying out what
        they have just computed.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel __attribute__((reqd_work_group_size(64, 1, 1)))
void square_blocks(__global float *data)
{
    __local float tile[64];
    __global float *block = data + 64 * get_group_id(0);

    event_t loaded = async_work_group_copy(tile, block, 64, 0);
    wait_group_events(1, &amp;loaded);

    tile[get_local_id(0)] *= tile[get_local_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);

    event_t stored = async_work_group_copy(block, tile, 64, 0);
    wait_group_events(1, &amp;stored);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>wait_group_events</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>prefetch</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>local</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
