/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-ZUFX7ZI2.js";import"./chunk-Q7WLSYKX.js";import"./chunk-5VZMGCXN.js";import"./chunk-RDZ5XRWV.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
