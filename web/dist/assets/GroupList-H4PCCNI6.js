/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-6UE4A7PB.js";import"./chunk-FHCOBFJ3.js";import"./chunk-35PZ6TZ7.js";import"./chunk-F6H3GAVD.js";import"./chunk-KG5ELNJ2.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
