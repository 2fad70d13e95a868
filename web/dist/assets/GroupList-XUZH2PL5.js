/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-OUOEGZZV.js";import"./chunk-LERUJ4QR.js";import"./chunk-QLBHXYCO.js";import"./chunk-U4IVTHVR.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
