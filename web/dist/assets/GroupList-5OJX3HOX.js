/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-CANURYZM.js";import"./chunk-V4EF4BBA.js";import"./chunk-SDY4YYYI.js";import"./chunk-P6WOYZYH.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
