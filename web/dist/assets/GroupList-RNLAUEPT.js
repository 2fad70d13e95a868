/*! Bundled libraries and their licences: /notices.txt */
import{m as a}from"./chunk-LZJJIVYO.js";import"./chunk-R5JPNCQI.js";import"./chunk-2CBC5Z6V.js";import"./chunk-ET4LZBMA.js";import"./chunk-4URVLLVK.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
