/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-5YREDTZB.js";import"./chunk-HZWQMNPZ.js";import"./chunk-5N76NRFG.js";import"./chunk-VS4JPAJO.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
