/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-HDHX7447.js";import"./chunk-3YLOLYC5.js";import"./chunk-O25MKZG4.js";import"./chunk-2OKPTSMY.js";import"./chunk-KG5ELNJ2.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
