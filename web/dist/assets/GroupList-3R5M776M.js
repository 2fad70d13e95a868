/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-4D62OGAN.js";import"./chunk-V2ZKN5MZ.js";import"./chunk-MHBVAZXB.js";import"./chunk-ASIB4XJ2.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
