<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-campaign-manager-campaign">
    <comment>Campaign</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="campaign-manager"/>
    <glob pattern="*.campaign"/>
    <magic priority="70">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="CMPN"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-campaign-manager-club">
    <comment>Club</comment>
    <sub-class-of type="application/x-campaign-manager-campaign"/>
    <icon name="campaign-manager"/>
    <glob pattern="*.club"/>
  </mime-type>
  <mime-type type="application/x-campaign-manager-fleet">
    <comment>Fleet</comment>
    <sub-class-of type="application/json"/>
    <icon name="campaign-manager"/>
    <glob pattern="*.fleet"/>
  </mime-type>
</mime-info>
