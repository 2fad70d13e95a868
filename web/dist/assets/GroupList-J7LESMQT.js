/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-E5G6AOUX.js";import"./chunk-HRI527PR.js";import"./chunk-ZUPTGL73.js";import"./chunk-3XMDC6IS.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
